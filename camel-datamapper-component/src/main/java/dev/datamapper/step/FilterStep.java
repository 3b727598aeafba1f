package dev.datamapper.step;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;

/** {@code filter}: keeps the records for which a condition is true. */
record FilterStep(Evaluator condition, Outline output) implements Step {
    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                if (Operators.holds(condition, record)) {
                    emit(record.current(), record.origin());
                } else {
                    filtered++;
                }
            }
        };
    }
}
