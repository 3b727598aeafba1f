package dev.datamapper.window;

import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Money;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;

/**
 * Shares out costs, one after the other. Each record gets its exact part rounded down, and the smallest units that are then
 * left go to the largest remainders, and among equal ones to the earlier records. A negative cost mirrors the positive one.
 */
final class LargestRemainders {
    private static final int HEAD = 0;
    private static final int MEMBER = 1;

    private final ExternalSort byRemainder;
    private final SortKey sortKey = new SortKey();
    private long costs;

    @FunctionalInterface
    interface Parts {
        void add(long position, int slot, BigDecimal part);
    }

    LargestRemainders(Workspace workspace) {
        byRemainder = workspace.newSort();
    }

    /** One cost, while its records are added in their order. */
    final class Cost {
        private final long number = costs++;
        private final int slot;
        private final BigDecimal cost;
        private final BigDecimal weights;
        private final BigDecimal amount;
        private BigDecimal left;

        /** @param cost has the decimals of its parts */
        Cost(int slot, BigDecimal cost, BigDecimal weights) {
            this.slot = slot;
            this.cost = cost;
            this.weights = weights.abs();
            this.left = cost.abs();
            this.amount = weights.signum() < 0 ? left.negate() : left;
        }

        void add(long position, BigDecimal weight) {
            BigDecimal scaled = amount.multiply(weight);
            BigDecimal part = scaled.divide(weights, cost.scale(), RoundingMode.FLOOR);
            left = left.subtract(part);
            BigDecimal remainder = scaled.subtract(part.multiply(weights));
            byRemainder.add(
                    sortKey.clear().addLong(number).addLong(MEMBER).addOrdered(remainder, true),
                    new Object[] {position, part});
        }

        void close() {
            byRemainder.add(
                    sortKey.clear().addLong(number).addLong(HEAD),
                    new Object[] {cost, left.movePointRight(cost.scale()).longValueExact(), (long) slot});
        }
    }

    void drain(Parts parts) {
        BigDecimal cost = BigDecimal.ZERO;
        long unitsLeft = 0;
        int slot = 0;
        try (byRemainder) {
            for (ExternalSort.Cursor cursor = byRemainder.sorted(); cursor.next(); ) {
                Object[] entry = (Object[]) Objects.requireNonNull(cursor.value());
                if (entry[0] instanceof Long position) {
                    BigDecimal part = (BigDecimal) entry[1];
                    part = unitsLeft-- > 0 ? part.add(cost.ulp()) : part;
                    parts.add(position, slot, Money.like(cost.signum() < 0 ? part.negate() : part, cost));
                } else {
                    cost = (BigDecimal) entry[0];
                    unitsLeft = (Long) entry[1];
                    slot = ((Long) entry[2]).intValue();
                }
            }
        }
    }
}
