package dev.datamapper.expression.aggregate;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.Conversions;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Ordering;
import dev.datamapper.value.Several;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How each aggregate adds up values. */
final class Accumulators {
    private Accumulators() {}

    /** An accumulator whose share is one value or {@link Several}. */
    abstract static class OfValues implements Accumulator {
        @Override
        public final void add(Object share, Conversions conversions) {
            if (share instanceof Several values) {
                for (Object value : values) {
                    addValue(Objects.requireNonNull(value), conversions);
                }
            } else {
                addValue(share, conversions);
            }
        }

        abstract void addValue(Object value, Conversions conversions);
    }

    static final class Count extends OfValues {
        private long count;

        @Override
        void addValue(Object value, Conversions conversions) {
            count++;
        }

        @Override
        public Object result(Scope scope) {
            return BigDecimal.valueOf(count);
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

        @Override
        void addValue(Object value, Conversions conversions) {
            BigDecimal number = (BigDecimal) value;
            scale = units == 0 ? Math.max(scale, number.scale()) : scale;
            if (number.scale() == scale && number.precision() <= MAX_DIGITS && Math.abs(units) < MAX_UNITS) {
                units += Arithmetic.unscaled(number);
            } else {
                rest = rest == null ? number : rest.add(number);
            }
        }

        final BigDecimal sum() {
            BigDecimal sum = BigDecimal.valueOf(units, scale);
            return rest == null ? sum : sum.add(rest);
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return scope.limits().checkDigits(sum());
        }
    }

    static final class Average extends Sum {
        private long count;

        @Override
        void addValue(Object value, Conversions conversions) {
            super.addValue(value, conversions);
            count++;
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return count == 0 ? null : Arithmetic.divide(sum(), BigDecimal.valueOf(count), scope.limits());
        }
    }

    static final class Extreme extends OfValues {
        private final int direction;
        private @Nullable Object best;

        Extreme(int direction) {
            this.direction = direction;
        }

        @Override
        public void check(Object share, Conversions conversions) {
            Extreme trial = new Extreme(direction);
            trial.best = best;
            trial.add(share, conversions);
        }

        @Override
        void addValue(Object value, Conversions conversions) {
            if (best == null || Integer.signum(Ordering.compare(value, best, conversions)) == direction) {
                best = value;
            }
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return best;
        }
    }

    static final class Pick extends OfValues {
        private final boolean last;
        private @Nullable Object picked;

        Pick(boolean last) {
            this.last = last;
        }

        @Override
        void addValue(Object value, Conversions conversions) {
            if (last || picked == null) {
                picked = value;
            }
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return picked;
        }
    }

    static final class Gather extends OfValues {
        private final List<Object> values = new ArrayList<>(4);

        @Override
        void addValue(Object value, Conversions conversions) {
            values.add(value);
        }

        @Override
        public Object result(Scope scope) {
            scope.limits().checkListSize(values.size());
            return values;
        }
    }

    static final class Join extends OfValues {
        private final Evaluator separator;
        private final List<String> texts = new ArrayList<>(4);
        private long length;

        Join(Evaluator separator) {
            this.separator = separator;
        }

        @Override
        void addValue(Object value, Conversions conversions) {
            length += ((String) value).length();
            if (length <= conversions.limits().maxTextLength()) {
                texts.add((String) value);
            }
        }

        @Override
        public Object result(Scope scope) {
            String between = Values.text(separator.single(scope));
            scope.limits().checkTextLength(length + (long) between.length() * Math.max(0, texts.size() - 1));
            return String.join(between, texts);
        }
    }

    static final class Verdict extends OfValues {
        private final boolean all;
        private boolean overturned;

        Verdict(boolean all) {
            this.all = all;
        }

        @Override
        void addValue(Object value, Conversions conversions) {
            overturned |= !value.equals(all);
        }

        @Override
        public Object result(Scope scope) {
            return all != overturned;
        }
    }

    /** Passes each value on the first time that it comes. */
    static final class Distinct extends OfValues {
        private final Accumulator inner;
        private final Set<Object> seen = new HashSet<>();

        Distinct(Accumulator inner) {
            this.inner = inner;
        }

        @Override
        public void check(Object share, Conversions conversions) {
            inner.check(share, conversions);
        }

        @Override
        void addValue(Object value, Conversions conversions) {
            if (seen.add(MatchKey.of(Values.plain(value)))) {
                inner.add(value, conversions);
            }
        }

        @Override
        public @Nullable Object result(Scope scope) {
            return inner.result(scope);
        }
    }
}
