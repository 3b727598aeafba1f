package dev.datamapper.window;

import dev.datamapper.expression.compiler.WindowSlots;
import dev.datamapper.value.Money;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the records of one key say of the cost that they share. */
final class CostTerms {
    private boolean started;
    private @Nullable BigDecimal cost;
    private int decimals;
    private BigDecimal weights = BigDecimal.ZERO;
    private @Nullable String weightCurrency;
    private @Nullable String conflict;

    void add(@Nullable BigDecimal ownCost, BigDecimal weight, int ownDecimals) {
        weightCurrency = Money.oneCurrency(weightCurrency, weight);
        weights = weights.add(weight);
        if (!started) {
            started = true;
            cost = ownCost;
            decimals = ownDecimals;
        } else if (conflict == null && !isSameCost(ownCost)) {
            conflict = "allocate needs the same cost in all records of a key, but got " + describe(cost) + " and "
                    + describe(ownCost)
                    + (cost == null || ownCost == null
                            ? ": if only one record states it, copy it to the others with first() in a window step before"
                            : ": add to by what tells the costs apart");
        } else if (conflict == null && ownDecimals != decimals) {
            conflict = "allocate needs the same decimals in all records of a key";
        }
    }

    private boolean isSameCost(@Nullable BigDecimal other) {
        if (cost == null || other == null) {
            return cost == null && other == null;
        }
        return cost.compareTo(other) == 0 && !Money.differInCurrency(cost, other);
    }

    private static String describe(@Nullable BigDecimal amount) {
        String currency = Money.currencyOf(amount);
        return Values.describe(amount) + (currency == null ? "" : " " + currency);
    }

    /**
     * As a value that can be spilled: null without a cost, a {@link WindowSlots#failure}, or a list of the cost with its
     * decimals and the sum of the weights.
     */
    @Nullable
    Object settled() {
        if (conflict != null) {
            return WindowSlots.failure(conflict);
        } else if (cost == null) {
            return null;
        } else if (weights.signum() == 0) {
            return WindowSlots.failure(
                    "allocate cannot share out " + describe(cost) + ", since the weights add up to 0:"
                            + " say what applies then, as in if(sum(Weight) = 0, 0, allocate(Cost, Weight, 2))");
        } else if (cost.stripTrailingZeros().scale() > decimals) {
            return WindowSlots.failure("allocate cannot make parts that add up to " + describe(cost)
                    + ", which has more decimals than they do: round the cost, or allow more");
        }
        return List.of(Money.like(cost.setScale(decimals, RoundingMode.UNNECESSARY), cost), weights);
    }
}
