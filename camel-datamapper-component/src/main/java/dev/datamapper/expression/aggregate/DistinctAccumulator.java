package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.WeakIdentityMap;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Passes each value on the first time that it comes. */
final class DistinctAccumulator extends ValueAccumulator implements GroupMemory.Postponed {
    private static final int BYTES_PER_SET_ENTRY = 48;

    /** With the value that it was made of. */
    private static final int BYTES_PER_MADE_KEY = 88;

    private final Accumulator inner;
    private final boolean needsOrder;
    private final Set<String> seen = new HashSet<>();
    private boolean hasValues;
    private long bytesWithinRecord;

    /** Stands in for its values until others come, since many groups may each have nothing but one parent's list. */
    private @Nullable Subtotal onlyList;

    private @Nullable WeakIdentityMap<Boolean> addedLists;

    /** What a partition keeps in place of a total, since any of these may repeat an earlier value. */
    private @Nullable MultipleValues candidates;

    private @Nullable List<String> seenSinceCheckpoint;

    DistinctAccumulator(Accumulator inner, boolean needsOrder) {
        this.needsOrder = needsOrder;
        this.inner = inner;
    }

    @Override
    public void check(Object contribution, Conversions conversions) {
        inner.check(contribution, conversions);
    }

    @Override
    void addSubtotal(Subtotal subtotal, Conversions conversions, GroupMemory memory) {
        List<?> values = subtotal.values();
        addedLists = addedLists != null ? addedLists : new WeakIdentityMap<>();
        if (addedLists.get(values) != null) {
            return;
        }
        addedLists.put(values, true);
        if (hasValues || subtotal.result() == null || memory.isPartial()) {
            addAll(values, conversions, memory);
        } else {
            memory.hold(subtotal.count() * (BYTES_PER_ELEMENT + memory.sizeOf(values.get(0))));
            onlyList = subtotal;
            hasValues = true;
        }
    }

    private void addAll(List<?> values, Conversions conversions, GroupMemory memory) {
        values.forEach(value -> addValue(value, conversions, memory));
    }

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        Subtotal waiting = onlyList;
        if (waiting != null) {
            onlyList = null;
            addAll(waiting.values(), conversions, memory);
        }
        hasValues = true;
        if (value instanceof Money amount && inner instanceof SumAccumulator sum) {
            // An equal amount in another currency is no repeat.
            String before = sum.currency;
            sum.currency = Money.oneCurrency(before, amount);
            if (memory.isPartial() && !Objects.equals(before, sum.currency)) {
                keepCandidate(value);
            }
        }
        String key = MatchKey.text(value);
        if (!seen.contains(key) && !memory.postpones(this, key, value)) {
            seen.add(key);
            if (memory == UncountedMemory.OF_ONE_RECORD) {
                bytesWithinRecord +=
                        BYTES_PER_SET_ENTRY + (value instanceof String ? 0 : BYTES_PER_MADE_KEY + key.length());
                conversions.limits().checkHeldBytes(bytesWithinRecord);
            }
            if (seenSinceCheckpoint != null) {
                seenSinceCheckpoint.add(key);
            }
            addUnseen(value, conversions, memory);
        }
    }

    @Override
    public void addUnseen(Object value, Conversions conversions, GroupMemory memory) {
        if (memory.isPartial()) {
            keepCandidate(value);
        } else {
            inner.add(value, conversions, memory);
        }
    }

    private void keepCandidate(Object value) {
        candidates = candidates != null ? candidates : new MultipleValues();
        candidates.add(value);
    }

    @Override
    public @Nullable Object partial(Scope scope) {
        return candidates;
    }

    @Override
    public void checkPartial(Object partial, Conversions conversions) {
        if (inner instanceof SumAccumulator sum) {
            String currency = onlyList != null ? Money.currencyOf((BigDecimal) onlyList.result()) : sum.currency;
            for (Object value : (MultipleValues) partial) {
                currency = Money.oneCurrency(currency, (BigDecimal) Objects.requireNonNull(value));
            }
        }
    }

    @Override
    public boolean mayConflict() {
        return inner instanceof SumAccumulator sum && sum.mayConflict();
    }

    @Override
    public void holdUnpacked(GroupMemory memory) {
        inner.holdUnpacked(memory);
    }

    @Override
    public boolean needsOrder() {
        return needsOrder;
    }

    @Override
    public @Nullable Object result(Scope scope) {
        return onlyList != null ? onlyList.result() : inner.result(scope);
    }

    @Override
    public Runnable checkpoint() {
        Runnable total = ((ReversibleAccumulator) inner).checkpoint();
        List<String> keys = new ArrayList<>();
        seenSinceCheckpoint = keys;
        Subtotal onlyListBefore = onlyList;
        boolean hadValues = hasValues;
        return () -> {
            total.run();
            keys.forEach(seen::remove);
            onlyList = onlyListBefore;
            hasValues = hadValues;
            addedLists = null;
        };
    }
}
