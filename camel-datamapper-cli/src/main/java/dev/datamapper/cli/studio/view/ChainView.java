package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.LineRange;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.preview.FailurePlace;
import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.engine.Report;
import dev.datamapper.tooling.Lane;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The chain of stages, and the chosen one in detail.
 *
 * @param input null for a stage that is no step, which has one tree
 * @param dropHint what dropping a field does; null where nothing can be dropped
 * @param hasSurroundings whether the source has fields around its records, which the input lacks
 * @param offers the edits that the chosen stage has buttons for
 */
public record ChainView(
        List<Card> stages,
        int stage,
        @Nullable List<TreeNode> input,
        List<TreeNode> output,
        List<StageTrees.Link> links,
        List<String> offers,
        @Nullable String dropHint,
        boolean hasSurroundings,
        SettingsPanel panel) {

    /**
     * @param lane empty for the main one
     * @param records those that it gives; null when that is not known
     */
    public record Card(
            String verb,
            String lane,
            String title,
            String description,
            @Nullable LineRange lines,
            @Nullable Long records,
            long rejected,
            boolean faulty) {}

    public static ChainView of(StageTrees trees, PreviewResult trial, @Nullable String field) {
        MappingDraft draft = trees.draft();
        DraftStage stage = trees.stage();
        return new ChainView(
                draft.stages().stream().map(each -> card(draft, each, trial)).toList(),
                stage.index(),
                stage.isStep() ? trees.input().children() : null,
                trees.output().children(),
                trees.links(),
                offers(trees),
                DropHint.of(stage),
                stage.hasFields()
                        && stage.lane().equals(Lane.MAIN)
                        && !draft.setting(draft.stage(0), "records").isEmpty(),
                SettingsPanel.of(trees, field));
    }

    private static List<String> offers(StageTrees trees) {
        DraftStage stage = trees.stage();
        Map<String, Boolean> offered = Map.of(
                "fields", stage.hasFields(),
                "mapByName", stage.hasFields() && trees.schema() != null,
                "addTarget", stage.is(DraftStage.TARGET),
                "move", stage.isStep(),
                "moveUp", trees.draft().neighbourOf(stage, false).isPresent(),
                "moveDown", trees.draft().neighbourOf(stage, true).isPresent(),
                "remove", stage.isStep() || stage.isNamed());
        return offered.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private static Card card(MappingDraft draft, DraftStage stage, PreviewResult trial) {
        Lane lane = stage.lane();
        String name = stage.isStep() ? draft.setting(stage, "name") : lane.name();
        String verb = stage.isSeveralTargets()
                ? DraftStage.TARGETS
                : stage.verb().isEmpty()
                        ? "step"
                        : stage.isNamed() ? lane.kind().name().toLowerCase(Locale.ROOT) : stage.verb();
        String description = stage.isStep() ? draft.setting(stage, "description") : "";
        return new Card(
                verb,
                lane.equals(Lane.MAIN) ? "" : lane.kind().name().toLowerCase(Locale.ROOT) + " " + lane.name(),
                name.isEmpty() ? Character.toUpperCase(verb.charAt(0)) + verb.substring(1) : name,
                description.isEmpty() ? StageSummary.of(draft, stage) : description,
                stage.lines(),
                trial.countAfter(lane, stage.after()),
                trial.report() == null ? 0 : rejectedBy(stage, trial.report()),
                draft.isFaulty(stage) || failsIn(draft, stage, trial));
    }

    private static boolean failsIn(MappingDraft draft, DraftStage stage, PreviewResult trial) {
        PreviewResult.Failure failure = trial.failure();
        return failure != null
                && failure.ofRun()
                && draft.stageOn(FailurePlace.lineIn(draft.file().fileName(), failure.message()))
                        .equals(Optional.of(stage));
    }

    private static long rejectedBy(DraftStage stage, Report report) {
        String name = stage.lane().name();
        return switch (stage.lane().kind()) {
            case MAIN ->
                rejectedBy(
                        stage,
                        report.steps(),
                        stage.is(DraftStage.SOURCE)
                                ? report.rejectedBySource()
                                : stage.is(DraftStage.TARGET) && !stage.isSeveralTargets()
                                        ? report.rejectedByTarget()
                                        : 0);
            case INPUT ->
                report.inputs().stream()
                        .filter(input -> input.name().equals(name))
                        .mapToLong(input ->
                                rejectedBy(stage, input.steps(), input.rejectedBySource() + input.rejectedLater()))
                        .sum();
            case TARGET ->
                report.targets().stream()
                        .filter(target -> target.name().equals(name))
                        .mapToLong(target -> rejectedBy(stage, target.steps(), target.rejectedByTarget()))
                        .sum();
        };
    }

    private static long rejectedBy(DraftStage stage, List<Report.StepCounts> steps, long outsideSteps) {
        return stage.isStep()
                ? steps.stream()
                        .limit(stage.after())
                        .skip(stage.before())
                        .mapToLong(Report.StepCounts::rejected)
                        .sum()
                : outsideSteps;
    }
}
