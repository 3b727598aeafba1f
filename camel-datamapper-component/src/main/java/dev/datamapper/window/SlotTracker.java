package dev.datamapper.window;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Aggregate;
import dev.datamapper.expression.aggregate.ReversibleAccumulator;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.expression.aggregate.ValueTotal;
import dev.datamapper.expression.compiler.WindowSlots;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows one slot through the records of a run. A record is first read, which may fail, and counts for others only once it
 * is committed. The state that it works on is that of the record's key.
 */
abstract class SlotTracker {
    /** @param reversible whether the run goes on after a record has failed */
    static SlotTracker of(
            int slot, WindowSlots.Source source, boolean reversible, WindowMemory memory, LookAhead ahead) {
        if (source instanceof WindowSlots.Running running) {
            return new RunningTotal(running.total(), reversible, memory);
        } else if (source instanceof WindowSlots.Previous previous) {
            return new PreviousValue(previous, memory);
        } else if (source instanceof WindowSlots.Next next) {
            return new NextValue(slot, next, memory, ahead);
        } else if (source instanceof WindowSlots.Part part) {
            return new CostPart(part);
        } else if (source instanceof WindowSlots.Early early) {
            return new Stateless(early.inArrivalOrder() ? record -> record.total(slot) : early.value());
        }
        return new Stateless(new Constant(null));
    }

    /** The state for a new key. */
    abstract @Nullable Object start();

    /** The slot's value for this record, as far as it is known. */
    abstract @Nullable Object read(@Nullable Object state, Scope record);

    void commit(@Nullable Object state, Scope record) {}

    /** Takes back what {@link #read} did, if it was called since the last commit. */
    void rollBack() {}

    private static final class RunningTotal extends SlotTracker {
        private final Total total;
        private final boolean reversible;
        private final boolean givesList;
        private final WindowMemory memory;
        private @Nullable Runnable undo;

        RunningTotal(Total total, boolean reversible, WindowMemory memory) {
            this.total = total;
            this.reversible = reversible;
            this.givesList =
                    total instanceof ValueTotal over && over.aggregate().kind() == Aggregate.Kind.LIST;
            this.memory = memory;
        }

        @Override
        Object start() {
            return total.start();
        }

        @Override
        @Nullable
        Object read(@Nullable Object state, Scope record) {
            ReversibleAccumulator accumulator = (ReversibleAccumulator) Objects.requireNonNull(state);
            Object contribution = total.contribution(record);
            if (contribution != null) {
                undo = reversible ? accumulator.checkpoint() : null;
                accumulator.add(contribution, record.conversions(), memory);
            }
            Object result = accumulator.result(record);
            // The accumulator goes on adding to the list that it gives.
            return givesList ? new ArrayList<>(Values.elements(result)) : result;
        }

        @Override
        void commit(@Nullable Object state, Scope record) {
            undo = null;
        }

        @Override
        void rollBack() {
            if (undo != null) {
                undo.run();
                undo = null;
            }
        }
    }

    /** Keeps as many values for each key as the distance to the neighbour. */
    private abstract static class Neighbour extends SlotTracker {
        final WindowMemory memory;
        private final Evaluator source;
        private final int distance;

        /** Of the record that was read last. */
        @Nullable
        Object value;

        Neighbour(Evaluator source, int distance, WindowMemory memory) {
            this.source = source;
            this.distance = distance;
            this.memory = memory;
        }

        @Override
        final Object start() {
            return new RecentValues(distance);
        }

        @Override
        @Nullable
        Object read(@Nullable Object state, Scope record) {
            value = source.evaluate(record);
            return null;
        }

        static RecentValues recent(@Nullable Object state) {
            return (RecentValues) Objects.requireNonNull(state);
        }
    }

    private static final class PreviousValue extends Neighbour {
        PreviousValue(WindowSlots.Previous source, WindowMemory memory) {
            super(source.value(), source.distance(), memory);
        }

        @Override
        @Nullable
        Object read(@Nullable Object state, Scope record) {
            super.read(state, record);
            return recent(state).leaving();
        }

        @Override
        void commit(@Nullable Object state, Scope record) {
            recent(state).add(value, memory);
        }
    }

    /** Remembers the positions of the records that wait for a value, and sends it to each when it comes. */
    private static final class NextValue extends Neighbour {
        private final int slot;
        private final LookAhead ahead;

        NextValue(int slot, WindowSlots.Next source, WindowMemory memory, LookAhead ahead) {
            super(source.value(), source.distance(), memory);
            this.slot = slot;
            this.ahead = ahead;
        }

        @Override
        void commit(@Nullable Object state, Scope record) {
            RecentValues waiting = recent(state);
            if (waiting.leaving() instanceof Long position) {
                ahead.answer(position, slot, value);
            }
            waiting.add(record.position(), memory);
        }
    }

    /** Until the parts are known, the slot holds the record's weight. */
    private static final class CostPart extends SlotTracker {
        private final WindowSlots.Part source;
        private @Nullable BigDecimal cost;
        private BigDecimal weight = BigDecimal.ZERO;
        private int decimals;

        CostPart(WindowSlots.Part source) {
            this.source = source;
        }

        @Override
        Object start() {
            return new CostTerms();
        }

        @Override
        Object read(@Nullable Object state, Scope record) {
            Conversions conversions = record.conversions();
            cost = conversions.number(source.cost().single(record));
            weight = Objects.requireNonNullElse(
                    conversions.number(source.weight().single(record)), BigDecimal.ZERO);
            BigDecimal wanted = conversions.integer(source.decimals().single(record));
            int most = record.limits().maxDigits();
            if (wanted == null || wanted.signum() < 0 || wanted.compareTo(BigDecimal.valueOf(most)) > 0) {
                throw new ValueException(
                        "allocate needs from 0 to " + most + " decimals, not " + Values.describe(wanted));
            }
            decimals = wanted.intValueExact();
            return weight;
        }

        @Override
        void commit(@Nullable Object state, Scope record) {
            ((CostTerms) Objects.requireNonNull(state)).add(cost, weight, decimals);
        }
    }

    private static final class Stateless extends SlotTracker {
        private final Evaluator value;

        Stateless(Evaluator value) {
            this.value = value;
        }

        @Override
        @Nullable
        Object start() {
            return null;
        }

        @Override
        @Nullable
        Object read(@Nullable Object state, Scope record) {
            return value.evaluate(record);
        }
    }
}
