package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Extremum;
import dev.datamapper.conversion.ExtremumCandidates;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.Characters;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How each aggregate adds up values. */
final class Accumulators {
    static final int BYTES_PER_ELEMENT = 8;

    private Accumulators() {}

    /** An accumulator whose contribution is one value, {@link MultipleValues} or a packed {@link Subtotal}. */
    abstract static class OfValues implements ReversibleAccumulator {
        @Override
        public final void add(Object contribution, Conversions conversions, GroupMemory memory) {
            if (contribution instanceof MultipleValues values) {
                for (Object value : values) {
                    addValue(Objects.requireNonNull(value), conversions, memory);
                }
            } else if (contribution instanceof Object[] packed) {
                addSubtotal(Subtotal.unpack(packed), conversions, memory);
            } else {
                addValue(contribution, conversions, memory);
            }
        }

        void addSubtotal(Subtotal subtotal, Conversions conversions, GroupMemory memory) {
            addValue(Objects.requireNonNull(subtotal.result()), conversions, memory);
        }

        abstract void addValue(Object value, Conversions conversions, GroupMemory memory);

        static MultipleValues several(List<?> values) {
            MultipleValues several = new MultipleValues();
            several.addAll(values);
            return several;
        }
    }

    static final class Count extends OfValues {
        private long count;

        @Override
        public long handOver(Scope scope) {
            return 0;
        }

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            count++;
        }

        @Override
        void addSubtotal(Subtotal subtotal, Conversions conversions, GroupMemory memory) {
            count += subtotal.count();
        }

        @Override
        public Object partial(Scope scope) {
            return new Subtotal(count, null, List.of()).packed();
        }

        @Override
        public Object result(Scope scope) {
            return BigDecimal.valueOf(count);
        }

        @Override
        public Runnable checkpoint() {
            long before = count;
            return () -> count = before;
        }
    }

    /**
     * Adds amounts of one scale as a {@code long}. A new {@code BigDecimal} for each would be one more object for every group,
     * and work for the collector each time that an old group points to a new one.
     */
    static class Sum extends OfValues {
        private static final int MAX_DIGITS = 17;
        private static final long MAX_UNITS = Long.MAX_VALUE / 2;

        private long units;
        private int scale;
        private @Nullable BigDecimal rest;

        @Nullable
        String currency;

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            BigDecimal number = (BigDecimal) value;
            if (number instanceof Money) {
                currency = Money.oneCurrency(currency, number);
            }
            scale = units == 0 ? Math.max(scale, number.scale()) : scale;
            if (number.scale() == scale && number.precision() <= MAX_DIGITS && Math.abs(units) < MAX_UNITS) {
                units += Arithmetic.unscaled(number);
            } else {
                rest = rest == null ? number : rest.add(number);
            }
        }

        @Override
        public Object partial(Scope scope) {
            return partial(0);
        }

        @Override
        public long handOver(Scope scope) {
            return 0;
        }

        final Object partial(long count) {
            return new Subtotal(count, Money.of(sum(), currency), List.of()).packed();
        }

        @Override
        public final void checkPartial(Object partial, Conversions conversions) {
            Object amount = Subtotal.unpack((Object[]) partial).result();
            Money.oneCurrency(currency, (BigDecimal) Objects.requireNonNull(amount));
        }

        final BigDecimal sum() {
            BigDecimal sum = BigDecimal.valueOf(units, scale);
            return rest == null ? sum : sum.add(rest);
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return Money.of(scope.limits().checkDigits(sum()), currency);
        }

        @Override
        public Runnable checkpoint() {
            long unitsBefore = units;
            int scaleBefore = scale;
            BigDecimal restBefore = rest;
            String currencyBefore = currency;
            return () -> {
                units = unitsBefore;
                scale = scaleBefore;
                rest = restBefore;
                currency = currencyBefore;
            };
        }
    }

    static final class Average extends Sum {
        private long count;

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            super.addValue(value, conversions, memory);
            count++;
        }

        @Override
        void addSubtotal(Subtotal subtotal, Conversions conversions, GroupMemory memory) {
            super.addValue(Objects.requireNonNull(subtotal.result()), conversions, memory);
            count += subtotal.count();
        }

        @Override
        public Object partial(Scope scope) {
            return partial(count);
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return count == 0
                    ? null
                    : Money.of(Arithmetic.divide(sum(), BigDecimal.valueOf(count), scope.limits()), currency);
        }

        @Override
        public Runnable checkpoint() {
            Runnable sum = super.checkpoint();
            long before = count;
            return () -> {
                sum.run();
                count = before;
            };
        }
    }

    /** An accumulator whose result is one of the values. */
    abstract static class OneValue extends OfValues {
        int counted;

        /** Counts the largest value that it ever held, which spares a look at the one that goes. */
        final void count(Object value, GroupMemory memory) {
            if (counted > 0 && ValueTotal.isSmall(value)) {
                return;
            }
            int size = (int) Math.min(Integer.MAX_VALUE, memory.sizeOf(value));
            if (size > counted) {
                memory.hold((long) size - counted);
                counted = size;
            }
        }
    }

    static final class Extreme extends OneValue {
        private Extremum extremum;
        private @Nullable ExtremumCandidates contenders;

        Extreme(int direction) {
            this.extremum = new Extremum(direction);
        }

        @Override
        public void check(Object contribution, Conversions conversions) {
            extremum.rehearse(
                    contribution instanceof MultipleValues values ? values : List.of(contribution), conversions);
        }

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            if (memory.isPartial()) {
                contenders = contenders != null ? contenders : new ExtremumCandidates(extremum.direction());
                contenders.offer(value, conversions);
            } else if (extremum.offer(value, conversions)) {
                count(value, memory);
            }
        }

        @Override
        public @Nullable Object partial(Scope scope) {
            return contenders == null ? null : contenders.values();
        }

        @Override
        public void checkPartial(Object partial, Conversions conversions) {
            extremum.rehearseContenders((MultipleValues) partial, conversions);
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return extremum.best();
        }

        @Override
        public Runnable checkpoint() {
            Extremum before = extremum.copy();
            return () -> extremum = before;
        }
    }

    static final class Pick extends OneValue {
        private final boolean last;
        private @Nullable Object chosen;

        Pick(boolean last) {
            this.last = last;
        }

        @Override
        public long handOver(Scope scope) {
            return counted;
        }

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            // An XML element that has only attributes gives way to one with text.
            boolean yields = Values.isAttributesAlone(value);
            if (chosen == null || (yields == Values.isAttributesAlone(chosen) ? last : !yields)) {
                chosen = value;
                count(value, memory);
            }
        }

        @Override
        public @Nullable Object partial(Scope scope) {
            return chosen == null ? null : several(List.of(chosen));
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return chosen;
        }

        @Override
        public Runnable checkpoint() {
            Object before = chosen;
            return () -> chosen = before;
        }
    }

    static final class Gather extends OfValues {
        private final List<Object> values = new ArrayList<>(4);

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            memory.hold(BYTES_PER_ELEMENT + memory.sizeOf(value));
            values.add(value);
            if (memory == UncountedMemory.OF_ONE_RECORD) {
                conversions.limits().checkHeldList(values.size());
            }
        }

        @Override
        public Object partial(Scope scope) {
            return several(values);
        }

        @Override
        public Object result(Scope scope) {
            scope.limits().checkListLength(values.size());
            return values;
        }

        @Override
        public Runnable checkpoint() {
            int before = values.size();
            return () -> values.subList(before, values.size()).clear();
        }
    }

    /** Keeps the texts in one piece, and where each ends: the separator is known only with the result. */
    static final class Join extends OfValues {
        private static final int BYTES_PER_CHARACTER = 2;

        /** In the result, and in the buffers that make and write it. */
        private static final int LATER_BYTES_PER_CHARACTER = 4;

        private final Evaluator separator;
        private final StringBuilder texts = new StringBuilder();
        private int[] ends = new int[4];
        private int count;
        private long length;

        /** One character beyond Latin-1 doubles what all of them take. */
        private int width = 1;

        Join(Evaluator separator) {
            this.separator = separator;
        }

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            String text = (String) value;
            length += text.length();
            if (length <= conversions.limits().maxTextLength() || memory.isPartial()) {
                if (width == 1 && !Characters.isLatin1(text)) {
                    width = 2;
                    memory.hold((long) BYTES_PER_CHARACTER * texts.length());
                }
                memory.hold(BYTES_PER_ELEMENT + (long) BYTES_PER_CHARACTER * width * text.length());
                if (memory == UncountedMemory.OF_ONE_RECORD) {
                    conversions
                            .limits()
                            .checkHeldBytes((long) BYTES_PER_ELEMENT * count
                                    + (long) LATER_BYTES_PER_CHARACTER * width * length);
                }
                ends = count < ends.length ? ends : Arrays.copyOf(ends, 2 * count);
                ends[count++] = texts.append(text).length();
            }
        }

        @Override
        public Object partial(Scope scope) {
            MultipleValues each = new MultipleValues();
            for (int i = 0; i < count; i++) {
                each.add(texts.substring(i == 0 ? 0 : ends[i - 1], ends[i]));
            }
            return each;
        }

        @Override
        public void holdUnpacked(GroupMemory memory) {
            memory.hold((long) LATER_BYTES_PER_CHARACTER * width * ((long) texts.length() + count));
        }

        @Override
        public Object result(Scope scope) {
            String between = Values.text(separator.single(scope));
            long joinedLength = length + (long) between.length() * Math.max(0, count - 1);
            scope.limits().checkTextLength(joinedLength);
            StringBuilder joined = new StringBuilder((int) joinedLength);
            for (int i = 0; i < count; i++) {
                joined.append(i == 0 ? "" : between).append(texts, i == 0 ? 0 : ends[i - 1], ends[i]);
            }
            return joined.toString();
        }

        @Override
        public Runnable checkpoint() {
            int countBefore = count;
            int keptBefore = texts.length();
            long lengthBefore = length;
            return () -> {
                count = countBefore;
                texts.setLength(keptBefore);
                length = lengthBefore;
            };
        }
    }

    static final class Verdict extends OfValues {
        private final boolean all;
        private boolean overturned;

        Verdict(boolean all) {
            this.all = all;
        }

        @Override
        public long handOver(Scope scope) {
            return 0;
        }

        @Override
        void addValue(Object value, Conversions conversions, GroupMemory memory) {
            overturned |= !value.equals(all);
        }

        @Override
        public Object partial(Scope scope) {
            return result(scope);
        }

        @Override
        public Object result(Scope scope) {
            return all != overturned;
        }

        @Override
        public Runnable checkpoint() {
            boolean before = overturned;
            return () -> overturned = before;
        }
    }
}
