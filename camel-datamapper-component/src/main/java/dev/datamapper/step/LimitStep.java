package dev.datamapper.step;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;

/** {@code limit}: the first records only. The source is still read to its end, since that is where it may be cut off. */
record LimitStep(long count, Outline output) implements Step {
    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                if (record.position() <= count) {
                    emit(record.current(), record.origin());
                } else {
                    filtered++;
                }
            }
        };
    }
}
