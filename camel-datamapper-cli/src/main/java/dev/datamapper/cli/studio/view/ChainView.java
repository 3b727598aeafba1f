package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.LineRange;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Format;
import dev.datamapper.engine.Report;
import dev.datamapper.tooling.TargetOutline;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The chain of stages, and the chosen one in detail.
 *
 * @param input null for the source and the target, which have one tree
 * @param dropHint what dropping a field does; null where nothing can be dropped
 */
public record ChainView(
        List<Card> stages,
        int stage,
        @Nullable List<TreeNode> input,
        List<TreeNode> output,
        List<StageTrees.Link> links,
        boolean hasFields,
        @Nullable String dropHint,
        SettingsPanel panel) {

    /** @param records those that it gives; null when that is not known */
    public record Card(
            String verb,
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
                stage.hasFields(),
                DropHint.of(stage),
                SettingsPanel.of(trees, field));
    }

    private static Card card(MappingDraft draft, DraftStage stage, PreviewResult trial) {
        String name = stage.isStep() ? draft.setting(stage, "name") : stage.isSeveralTargets() ? "Targets" : "";
        String verb = stage.verb().isEmpty() ? "step" : stage.verb();
        String description = stage.isStep() ? draft.setting(stage, "description") : "";
        return new Card(
                verb,
                name.isEmpty() ? Character.toUpperCase(verb.charAt(0)) + verb.substring(1) : name,
                description.isEmpty() ? summary(draft, stage) : description,
                stage.lines(),
                trial.countAfter(stage.after()),
                rejectedBy(stage, trial.report()),
                draft.isFaulty(stage));
    }

    private static String summary(MappingDraft draft, DraftStage stage) {
        if (stage.isSeveralTargets()) {
            return draft.explanation().targets().stream()
                    .map(target -> target.name() + ": " + target.format()
                            + (division(target).isEmpty() ? "" : ", " + division(target)))
                    .collect(Collectors.joining(" · "));
        } else if (!stage.isStep()) {
            String format = draft.setting(stage, "format");
            return Stream.of(
                            format.isEmpty() && stage.is(DraftStage.TARGET) ? Format.JSON.toString() : format,
                            draft.setting(stage, "records"),
                            stage.is(DraftStage.TARGET)
                                    ? draft.explanation().targets().stream()
                                            .map(ChainView::division)
                                            .findFirst()
                                            .orElse("")
                                    : "")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" · "));
        } else if (stage.hasFields()) {
            long fields = draft.fieldsOf(stage).stream()
                    .filter(field -> !field.nests())
                    .count();
            return fields + (fields == 1 ? " field" : " fields");
        }
        return draft.yaml().at(stage.argument()).map(MappingDraft::itemsOf).orElse(List.of()).stream()
                .map(YamlSpan::text)
                .collect(Collectors.joining(", "));
    }

    private static String division(TargetOutline target) {
        return Stream.of(
                        target.fileKey() == null ? "" : "a file per key",
                        target.maxRecords() == null ? "" : target.maxRecords() + " per file",
                        target.sheetKey() == null ? "" : "a sheet per key")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static long rejectedBy(DraftStage stage, @Nullable Report report) {
        if (report == null) {
            return 0;
        } else if (!stage.isStep()) {
            return stage.is(DraftStage.SOURCE)
                    ? report.rejectedBySource()
                    : report.rejectedByTarget()
                            + report.targets().stream()
                                    .flatMap(target -> target.steps().stream())
                                    .mapToLong(Report.StepCounts::rejected)
                                    .sum();
        }
        return report.steps().stream()
                .limit(stage.after())
                .skip(stage.before())
                .mapToLong(Report.StepCounts::rejected)
                .sum();
    }
}
