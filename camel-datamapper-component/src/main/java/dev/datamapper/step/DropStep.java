package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.Struct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code drop}: the record without some fields.  */
final class DropStep implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "The record without some fields",
                    new StepTraits(Flow.PER_RECORD, Records.ONE_FOR_ONE, Fields.DROPPED, Reliance.NONE),
                    new StepOption("drop", Kind.EXPRESSIONS, "Fields", "The record without these fields."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<Syntax.Path> paths = written.paths("drop");
            return input -> new DropStep(paths, input);
        }
    }

    private final DroppedFields dropped;

    private DropStep(List<Syntax.Path> paths, StepInput input) {
        dropped = new DroppedFields(paths, input.records(), input.scope(), input.expressions());
    }

    @Override
    public Outline output() {
        return dropped.output();
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope scope) {
                emit(dropped.apply(scope), scope.origin());
            }

            @Override
            public @Nullable Struct blankRecord(@Nullable Struct before) {
                return before == null
                        ? null
                        : FieldOverlay.object(
                                dropped.apply(new Scope(context.run()).atRecord(before, 0, RecordOrigin.NONE)));
            }
        };
    }
}
