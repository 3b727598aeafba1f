package dev.datamapper.tooling;

import dev.datamapper.definition.FileSplit;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.plan.PlannedOutput;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.target.TargetPlan;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Describes the steps of a plan. Later steps may hold one field many times over, so each is described once. */
final class StepOutlines {
    private final IdentityHashMap<MadeField, StepOutline.OutlinedField> described = new IdentityHashMap<>();

    StepOutline of(PlannedStep step) {
        Outline output = step.step().output();
        return new StepOutline(
                step.definition().label(),
                step.definition().position().line(),
                StepForm.of(step.definition().type()),
                readsOf(step.reads()),
                fieldsOf(output),
                !output.sources().isEmpty());
    }

    TargetOutline of(PlannedOutput output, int stepsBefore) {
        TargetPlan target = output.target();
        FileSplit split = target.definition().split();
        return new TargetOutline(
                target.nameAmongTargets(),
                target.format(),
                output.steps().steps().stream().map(this::of).toList(),
                stepsBefore,
                fieldsOf(target.records()),
                !target.records().sources().isEmpty(),
                target.fileKey().map(key -> readsOf(key.reads())).orElse(null),
                split == null || !split.hasParts() ? null : split.maxRecords(),
                split == null
                        ? List.of()
                        : split.dropped().stream().map(StepOutlines::spelled).toList(),
                target.sheetKey().map(key -> readsOf(key.reads())).orElse(null));
    }

    private static String spelled(Syntax.Path path) {
        return path.leadingNames().stream().map(PathSegment.Member::name).collect(Collectors.joining("."));
    }

    private List<StepOutline.OutlinedField> fieldsOf(Outline outline) {
        return outline.fields().stream().map(this::fieldOf).toList();
    }

    private StepOutline.OutlinedField fieldOf(MadeField made) {
        StepOutline.OutlinedField field = described.get(made);
        if (field == null) {
            StepOutline.Role role = switch (made.role()) {
                case PLAIN -> StepOutline.Role.PLAIN;
                case KEY -> StepOutline.Role.KEY;
                case TOTAL -> StepOutline.Role.TOTAL;
            };
            field = new StepOutline.OutlinedField(
                    made.name(), role, made.repeats(), readsOf(made.reads()), fieldsOf(made.outline()));
            described.put(made, field);
        }
        return field;
    }

    private static StepOutline.Reads readsOf(PathReads reads) {
        return new StepOutline.Reads(
                reads.lineage().stream().map(SourcePath::toString).toList(),
                List.copyOf(reads.inputs()),
                List.copyOf(reads.lookups()));
    }
}
