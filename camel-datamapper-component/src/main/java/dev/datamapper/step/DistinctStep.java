package dev.datamapper.step;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.keyed.OnePerKey;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import java.util.List;

/**
 * {@code distinct}: one record for each key, where it stood. While the keys fit in memory, a first record passes at once.
 * After that, and to keep the last, records are sorted by key and the kept ones back into place.
 */
record DistinctStep(List<Evaluator> keys, boolean keepLast, Outline output) implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "Leaves out records whose key came before",
                    new StepTraits(Flow.BLOCKING, Records.SELECTED, Fields.KEPT, Reliance.KEYS),
                    new StepOption("distinct", Kind.EXPRESSIONS, "Keys", "One record for each value of these keys."),
                    StepOption.choice("keep", "Keep", "Which record of a key stays.", "first", "last"));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<Syntax> keys = written.expressions();
            boolean keepLast = written.choice("keep").equals("last");
            return input -> new DistinctStep(
                    keys.stream()
                            .map(key -> input.expressions().value(key, input.scope()))
                            .toList(),
                    keepLast,
                    input.records());
        }
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new Running(wiring);
    }

    @Override
    public Spreading.ByKey spreading() {
        KeySlots slots = KeySlots.all(keys.size());
        return (record, reused) -> slots.sortKey(KeyedFeed.keyOf(keys, record), reused);
    }

    /** Another record of its key takes the place of one that was rejected. */
    @Override
    public RejectTally passOn(RejectTally rejects, String label, StepContext context) {
        return rejects.mixedBy(label);
    }

    private final class Running extends RunningStep {
        private final OnePerKey records = new OnePerKey(KeySlots.all(keys.size()), keepLast, context.workspace());

        Running(Wiring wiring) {
            super(wiring);
        }

        @Override
        protected void process(Scope record) {
            if (records.offer(KeyedFeed.keyOf(keys, record), record.current(), record.origin())) {
                emit(record.current(), record.origin());
            }
        }

        @Override
        protected void flush() {
            records.drain(true, this::emit);
            merged = records.dropped();
        }
    }
}
