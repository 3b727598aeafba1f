package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.Struct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code set}: the same record with fields added or replaced. */
final class SetStep implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "The same record with fields added or replaced",
                    new StepTraits(Flow.PER_RECORD, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.NONE),
                    new StepOption(
                            "set", Kind.FIELDS, "Fields", "The same record with these fields added or replaced."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<FieldDefinition> fields = written.fields();
            return input -> new SetStep(fields, input);
        }
    }

    private final AddedFields fields;

    private SetStep(List<FieldDefinition> definitions, StepInput input) {

        fields = new AddedFields(input.fields().fields(definitions, input.scope()), definitions, input);
    }

    @Override
    public Outline output() {
        return fields.output();
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                emit(fields.addTo(record), record.origin());
            }

            @Override
            public @Nullable Struct blankRecord(@Nullable Struct before) {
                return fields.addBlankTo(before);
            }
        };
    }
}
