package dev.datamapper.step;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;

/** {@code limit}: the first records only. The source is still read to its end, since that is where it may be cut off. */
record LimitStep(long count, Outline output) implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "The first records only",
                    new StepTraits(Flow.ORDERED, Records.SELECTED, Fields.KEPT, Reliance.NONE),
                    new StepOption("limit", Kind.COUNT, "Records", "Only so many records."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            long count = written.reader()
                    .whole(written.argument(), 0, Long.MAX_VALUE)
                    .orElse(0L);
            return input -> new LimitStep(count, input.records());
        }
    }

    @Override
    public boolean cutsOff(long records) {
        return records > count;
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                if (record.position() <= count) {
                    emit(record.current(), record.origin());
                } else {
                    filtered++;
                    context.postpone(record.origin());
                }
            }
        };
    }
}
