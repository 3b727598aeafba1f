package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldSet;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import java.util.List;

/** {@code map}: a clean record with only these fields. */
record MapStep(FieldSet fields) implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "A clean record with only the fields you choose",
                    new StepTraits(Flow.PER_RECORD, Records.ONE_FOR_ONE, Fields.REPLACED, Reliance.NONE),
                    new StepOption("map", Kind.FIELDS, "Fields", "A clean record with only these fields."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<FieldDefinition> fields = written.fields();
            return input -> new MapStep(input.fields().fields(fields, input.scope()));
        }
    }

    @Override
    public Outline output() {
        return fields.outline();
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                emit(fields.evaluate(record), record.origin());
            }
        };
    }
}
