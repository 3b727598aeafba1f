package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.draft.StagePlace;
import dev.datamapper.definition.Format;
import dev.datamapper.tooling.TargetOutline;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The line on a stage's card. */
final class StageSummary {
    private StageSummary() {}

    static String of(MappingDraft draft, DraftStage stage) {
        if (stage.hasFields()) {
            long fields = draft.fieldsOf(stage).stream()
                    .filter(field -> !field.nests())
                    .count();
            return fields + (fields == 1 ? " field" : " fields");
        } else if (stage.isStep()) {
            return String.join(", ", draft.items(stage, stage.verb()));
        } else if (stage.isSeveralTargets()) {
            return String.join(", ", StagePlace.namesUnder(draft.yaml(), DraftStage.TARGETS));
        }
        if (stage.is(DraftStage.MAPPING) && sectionsOf(draft, stage).findAny().isEmpty()) {
            return "Lookups and more";
        }
        String format = draft.setting(stage, "format");
        Stream<String> texts = Stream.of(
                format.isEmpty() && stage.is(DraftStage.TARGET) ? Format.JSON.toString() : format,
                draft.setting(stage, "resource"),
                draft.setting(stage, "from"),
                draft.setting(stage, "records"));
        Stream<String> divisions = draft.explanation().targets().stream()
                .filter(target -> stage.is(DraftStage.TARGET)
                        && stage.lane().name().equals(Objects.requireNonNullElse(target.name(), "")))
                .flatMap(StageSummary::divisionsOf);
        return Stream.of(texts, divisions, sectionsOf(draft, stage))
                .flatMap(parts -> parts)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** The keys that hold tables or checks, such as a header, which would otherwise show only in the stage's panel. */
    private static Stream<String> sectionsOf(MappingDraft draft, DraftStage stage) {
        return draft.yaml().at(stage.place()).stream()
                .flatMap(section -> section.keys().stream()
                        .filter(key -> section.child(key).orElseThrow().isCollection()))
                .filter(key -> !StagePanel.STAGES.contains(key) && !key.matches("split|namespaces"));
    }

    private static Stream<String> divisionsOf(TargetOutline target) {
        return Stream.of(
                target.fileKey() == null ? "" : "a file per key",
                target.maxRecords() == null ? "" : target.maxRecords() + " per file",
                target.sheetKey() == null ? "" : "a sheet per key");
    }
}
