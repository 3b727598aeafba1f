package dev.datamapper.step;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldSet;

/** {@code map}: a clean record with only these fields. */
record MapStep(FieldSet fields) implements Step {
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
