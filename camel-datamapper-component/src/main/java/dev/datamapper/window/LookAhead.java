package dev.datamapper.window;

import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Brings records the values that rest on later ones. Only positions and those values are sorted: by key, to meet what the
 * key's last record has settled, and then back into the order of the records. Small totals of the keys in memory skip both.
 */
final class LookAhead {
    private static final int HEAD = 0;
    private static final int MEMBER = 1;
    private static final Object[] NONE = {};

    private final Window window;
    private final Workspace workspace;
    private final int[] totalSlots;
    private final int[] partSlots;
    private final SortKey sortKey = new SortKey();
    private final List<@Nullable Object[]> residentTotals = new ArrayList<>();
    private @Nullable ExternalSort byKey;
    private @Nullable ExternalSort byPosition;
    private ExternalSort.@Nullable Cursor answers;
    private Object @Nullable [] nextAnswer;

    LookAhead(Window window, Workspace workspace) {
        this.window = window;
        this.workspace = workspace;
        this.totalSlots = window.totalSlots;
        this.partSlots = window.partSlots;
    }

    /** Keeps a slot's value for the record at a position. */
    void answer(long position, int slot, @Nullable Object value) {
        if (value != null) {
            byPosition = byPosition != null ? byPosition : workspace.newSort();
            byPosition.add(sortKey.clear().addLong(position), new Object[] {position, (long) slot, value});
        }
    }

    /** @param values the record's slots so far */
    void addRecord(KeyState key, long position, @Nullable Object[] values) {
        if (isSorted(key)) {
            @Nullable Object[] member = new Object[1 + partSlots.length];
            member[0] = position;
            for (int i = 0; i < partSlots.length; i++) {
                member[1 + i] = values[partSlots[i]];
                values[partSlots[i]] = null;
            }
            addByKey(key, MEMBER, member);
        }
    }

    /** @param totals the values of the slots that hold aggregates over all records of the key */
    void finishKey(KeyState key, @Nullable Object[] totals) {
        boolean keepsTotals = keepsTotals(key);
        if (keepsTotals) {
            while (residentTotals.size() <= key.number) {
                residentTotals.add(NONE);
            }
            residentTotals.set((int) key.number, totals);
        }
        if (isSorted(key)) {
            @Nullable Object[] costs = new Object[partSlots.length];
            for (int i = 0; i < costs.length; i++) {
                costs[i] = ((CostTerms) Objects.requireNonNull(key.slot(partSlots[i]))).settled();
            }
            addByKey(key, HEAD, new Object[] {keepsTotals ? NONE : totals, costs});
        }
    }

    private boolean keepsTotals(KeyState key) {
        return key.resident && totalSlots.length > 0 && window.hasSmallTotals;
    }

    private boolean isSorted(KeyState key) {
        return partSlots.length > 0 || (totalSlots.length > 0 && !keepsTotals(key));
    }

    private void addByKey(KeyState key, int rank, Object entry) {
        byKey = byKey != null ? byKey : workspace.newSort();
        byKey.add(sortKey.clear().addLong(key.number).addLong(rank), entry);
    }

    /** Comes after the last key is finished, and before the first record is completed. */
    void settle() {
        if (byKey != null) {
            LargestRemainders remainders = new LargestRemainders(workspace);
            try (ExternalSort entries = byKey) {
                answerByKey(entries.sorted(), remainders);
            }
            remainders.drain(this::answer);
        }
        answers = byPosition == null ? null : byPosition.sorted();
        advance();
    }

    private void answerByKey(ExternalSort.Cursor entries, LargestRemainders remainders) {
        SettledKey key = null;
        while (entries.next()) {
            Object[] entry = (Object[]) Objects.requireNonNull(entries.value());
            if (entry[0] instanceof Long position) {
                Objects.requireNonNull(key).answerRecord(position, entry);
                continue;
            }
            if (key != null) {
                key.close();
            }
            key = new SettledKey((Object[]) entry[0], (Object[]) entry[1], remainders);
        }
        Objects.requireNonNull(key).close();
    }

    /** Fills the slots that look ahead. Records must come in the order of their positions. */
    void complete(long position, long keyNumber, @Nullable Object[] values) {
        @Nullable Object[] totals = keyNumber < residentTotals.size() ? residentTotals.get((int) keyNumber) : NONE;
        for (int i = 0; i < totals.length; i++) {
            values[totalSlots[i]] = totals[i];
        }
        for (Object[] answer = nextAnswer; answer != null && (Long) answer[0] == position; answer = advance()) {
            values[((Long) answer[1]).intValue()] = answer[2];
        }
    }

    private Object @Nullable [] advance() {
        nextAnswer = answers != null && answers.next() ? (Object[]) answers.value() : null;
        return nextAnswer;
    }

    /** A key whose totals and costs are known, while its records pass. */
    private final class SettledKey {
        private final @Nullable Object[] totals;

        /** For each cost, what shares it out, or else what all records get in place of a part. */
        private final @Nullable Object[] costs;

        SettledKey(@Nullable Object[] totals, @Nullable Object[] costs, LargestRemainders remainders) {
            this.totals = totals;
            this.costs = costs;
            for (int i = 0; i < costs.length; i++) {
                if (costs[i] instanceof List<?> terms) {
                    costs[i] = remainders.new Cost(partSlots[i], (BigDecimal) terms.get(0), (BigDecimal) terms.get(1));
                }
            }
        }

        void answerRecord(long position, Object[] member) {
            for (int i = 0; i < totals.length; i++) {
                answer(position, totalSlots[i], totals[i]);
            }
            for (int i = 0; i < costs.length; i++) {
                if (costs[i] instanceof LargestRemainders.Cost cost) {
                    cost.add(position, (BigDecimal) member[1 + i]);
                } else {
                    answer(position, partSlots[i], costs[i]);
                }
            }
        }

        void close() {
            for (Object cost : costs) {
                if (cost instanceof LargestRemainders.Cost shared) {
                    shared.close();
                }
            }
        }
    }
}
