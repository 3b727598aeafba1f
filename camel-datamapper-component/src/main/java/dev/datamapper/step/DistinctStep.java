package dev.datamapper.step;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.KeyDeduplicator;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.CompoundKey;
import dev.datamapper.value.MatchKey;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
        ParsedStep parse(WrittenStep written) {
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

    private static final int BYTES_PER_ENTRY = 48;

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new Running(wiring);
    }

    private CompoundKey key(Scope record) {
        String[] parts = new String[keys.size()];
        boolean empty = true;
        for (int i = 0; i < parts.length; i++) {
            parts[i] = MatchKey.text(keys.get(i).single(record));
            empty &= parts[i].isEmpty();
        }
        if (empty) {
            throw new ValueException("the key is empty, so the record cannot be told from others");
        }
        return new CompoundKey(parts);
    }

    private final class Running extends RunningStep {
        private final Workspace.Account account = context.workspace().newAccount();
        private final SortKey sortKey = new SortKey();
        private Set<CompoundKey> passed = new HashSet<>();
        private @Nullable KeyDeduplicator byKey;

        Running(Wiring wiring) {
            super(wiring);
        }

        @Override
        protected void process(Scope record) {
            CompoundKey key = key(record);
            if (passed.contains(key)) {
                merged++;
            } else if (byKey == null && !keepLast && account.tryGrow(BYTES_PER_ENTRY + key.bytes())) {
                passed.add(key);
                emit(record.current(), record.origin());
            } else {
                byKey = byKey != null ? byKey : new KeyDeduplicator(context.workspace(), keepLast);
                sortKey.clear();
                key.parts().forEach(sortKey::addText);
                byKey.add(sortKey, record.current(), record.origin());
            }
        }

        @Override
        protected void flush() {
            passed = Set.of();
            account.release();
            if (byKey != null) {
                byKey.drainInOrder(kept -> emit(kept[0], (RecordOrigin) kept[1]));
                merged += byKey.dropped();
            }
        }
    }
}
