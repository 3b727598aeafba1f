package dev.datamapper.tooling;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.step.PlannedStep;
import java.util.IdentityHashMap;
import java.util.List;

/** Describes the steps of a plan. Later steps may hold one field many times over, so each is described once. */
final class StepOutlines {
    private final IdentityHashMap<MadeField, StepOutline.Field> described = new IdentityHashMap<>();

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

    private List<StepOutline.Field> fieldsOf(Outline outline) {
        return outline.fields().stream().map(this::fieldOf).toList();
    }

    private StepOutline.Field fieldOf(MadeField made) {
        StepOutline.Field field = described.get(made);
        if (field == null) {
            StepOutline.Role role = switch (made.role()) {
                case PLAIN -> StepOutline.Role.PLAIN;
                case KEY -> StepOutline.Role.KEY;
                case TOTAL -> StepOutline.Role.TOTAL;
            };
            field = new StepOutline.Field(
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
