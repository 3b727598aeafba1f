package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.Draft;
import dev.datamapper.cli.studio.draft.Lines;
import dev.datamapper.cli.studio.draft.Stage;
import dev.datamapper.cli.studio.preview.Trial;
import dev.datamapper.cli.studio.yaml.Span;
import dev.datamapper.definition.Format;
import dev.datamapper.engine.Report;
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
public record Board(
        List<Card> stages,
        int stage,
        @Nullable List<TreeNode> input,
        List<TreeNode> output,
        List<StageTrees.Link> links,
        boolean hasFields,
        @Nullable String dropHint,
        Panel panel) {

    /** @param records those that it gives; null when that is not known */
    public record Card(
            String verb,
            String title,
            String description,
            @Nullable Lines lines,
            @Nullable Long records,
            long rejected,
            boolean faulty) {}

    public static Board of(StageTrees trees, Trial trial, @Nullable String field) {
        Draft draft = trees.draft();
        Stage stage = trees.stage();
        return new Board(
                draft.stages().stream().map(each -> card(draft, each, trial)).toList(),
                stage.index(),
                stage.isStep() ? trees.input().children() : null,
                trees.output().children(),
                trees.links(),
                stage.hasFields(),
                DropHint.of(stage),
                Panel.of(trees, field));
    }

    private static Card card(Draft draft, Stage stage, Trial trial) {
        String name = stage.isStep() ? draft.setting(stage, "name") : "";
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

    private static String summary(Draft draft, Stage stage) {
        if (!stage.isStep()) {
            String format = draft.setting(stage, "format");
            return Stream.of(
                            format.isEmpty() && stage.is(Stage.TARGET) ? Format.JSON.toString() : format,
                            draft.setting(stage, "records"))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" · "));
        } else if (stage.hasFields()) {
            long fields = draft.fieldsOf(stage).stream()
                    .filter(field -> !field.nests())
                    .count();
            return fields + (fields == 1 ? " field" : " fields");
        }
        return draft.yaml().at(stage.argument()).map(Draft::itemsOf).orElse(List.of()).stream()
                .map(Span::text)
                .collect(Collectors.joining(", "));
    }

    private static long rejectedBy(Stage stage, @Nullable Report report) {
        if (report == null) {
            return 0;
        } else if (!stage.isStep()) {
            return stage.is(Stage.SOURCE) ? report.rejectedBySource() : report.rejectedByTarget();
        }
        return report.steps().stream()
                .limit(stage.after())
                .skip(stage.before())
                .mapToLong(Report.StepCounts::rejected)
                .sum();
    }
}
