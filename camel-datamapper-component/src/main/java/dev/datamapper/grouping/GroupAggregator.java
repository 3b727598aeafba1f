package dev.datamapper.grouping;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.GroupSlots;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the keys and totals of a group. A group's state is an array with a key's value or a total's accumulator in each
 * slot; a record's contribution is an array of the same length.
 */
public final class GroupAggregator {
    private static final int BYTES_PER_GROUP = 128;
    private static final int BYTES_PER_SLOT = 40;

    private final GroupSlots.Slot[] slots;
    private final @Nullable Total[] totals;
    private final KeySlots key;
    private final boolean mayRefuse;
    private final boolean readsDocumentPerRecord;

    public GroupAggregator(GroupSlots gathered) {
        slots = gathered.slots().toArray(new GroupSlots.Slot[0]);
        totals = gathered.slots().stream().map(GroupSlots.Slot::total).toArray(Total[]::new);
        key = new KeySlots(IntStream.range(0, totals.length)
                .filter(slot -> totals[slot] == null)
                .toArray());
        mayRefuse = Arrays.stream(totals).anyMatch(total -> total != null && total.mayRefuse());
        readsDocumentPerRecord = gathered.readsDocumentPerRecord();
    }

    /** Reports the paths into a record that a total reads outside its aggregates. */
    public static void refuseStrayPaths(GroupSlots totals, ExpressionCompiler compiler) {
        for (GroupSlots.StrayPath stray : totals.takeStrayPaths()) {
            compiler.problem(
                    stray.position(),
                    stray.written() + " is read outside an aggregate, where there is no single record to read it from:"
                            + " put it inside one, such as first(" + stray.written() + ") or sum(" + stray.written()
                            + ")");
        }
    }

    public boolean hasKeys() {
        return !key.isEmpty();
    }

    /** Where the key stands in a contribution or a state. */
    public KeySlots key() {
        return key;
    }

    int size() {
        return slots.length;
    }

    /** Roughly the heap that a group with the keys of this contribution takes before anything is added. */
    public long sizeOfGroup(@Nullable Object[] contribution) {
        return BYTES_PER_GROUP + (long) BYTES_PER_SLOT * contribution.length + key.size(contribution);
    }

    /** Whether adding this contribution can make a group take much more memory. */
    public boolean mayGrow(@Nullable Object[] contribution) {
        for (int slot = 0; slot < contribution.length; slot++) {
            Total total = totals[slot];
            Object value = contribution[slot];
            if (total != null && value != null && total.mayGrow(value)) {
                return true;
            }
        }
        return false;
    }

    /** Whether {@link #check} can fail. */
    public boolean mayRefuse() {
        return mayRefuse;
    }

    public boolean readsDocumentPerRecord() {
        return readsDocumentPerRecord;
    }

    public @Nullable Object[] contribution(Scope scope) {
        @Nullable Object[] contribution = new Object[slots.length];
        for (int slot = 0; slot < contribution.length; slot++) {
            Total total = totals[slot];
            try {
                contribution[slot] = total != null
                        ? total.contribution(scope)
                        : Objects.requireNonNull(slots[slot].key()).evaluate(scope);
            } catch (ValueException e) {
                throw named(e, slot);
            }
        }
        return contribution;
    }

    /** The state of a group without keys or records. */
    public @Nullable Object[] start() {
        return start(new Object[slots.length]);
    }

    /** The state of a group with the keys of this contribution, before the contribution is added. */
    public @Nullable Object[] start(@Nullable Object[] contribution) {
        @Nullable Object[] state = new Object[slots.length];
        for (int slot = 0; slot < state.length; slot++) {
            Total total = totals[slot];
            state[slot] = total != null ? total.start() : contribution[slot];
        }
        return state;
    }

    /** Throws what {@link #add} would, but changes nothing. */
    public void check(@Nullable Object[] state, @Nullable Object[] contribution, Conversions conversions) {
        if (mayRefuse) {
            offer(state, contribution, conversions, null);
        }
    }

    public void add(
            @Nullable Object[] state, @Nullable Object[] contribution, Conversions conversions, GroupMemory memory) {
        offer(state, contribution, conversions, memory);
    }

    /** The one contribution that stands for all that a partition added to a state. */
    public @Nullable Object[] partial(@Nullable Object[] state, Scope scope) {
        @Nullable Object[] partial = new Object[state.length];
        for (int slot = 0; slot < state.length; slot++) {
            partial[slot] = state[slot] instanceof Accumulator accumulator ? accumulator.partial(scope) : state[slot];
        }
        return partial;
    }

    /** The heap that a partition's state takes as the run's own; {@link Accumulator#ONLY_PARTIAL} where it cannot be that. */
    public long handOver(@Nullable Object[] state, Scope scope) {
        long bytes = sizeOfGroup(state);
        for (Object slot : state) {
            long more = slot instanceof Accumulator accumulator ? accumulator.handOver(scope) : 0;
            if (more == Accumulator.ONLY_PARTIAL) {
                return more;
            }
            bytes += more;
        }
        return bytes;
    }

    /**
     * Throws unless adding a {@link #partial} does what adding its records one by one would. Changes nothing.
     *
     * @param state null where no earlier record had the key
     */
    public void checkPartial(@Nullable Object @Nullable [] state, @Nullable Object[] partial, Conversions conversions) {
        @Nullable Object[] earlier = state != null ? state : start(partial);
        for (int slot = 0; slot < earlier.length; slot++) {
            Object value = partial[slot];
            if (value != null && earlier[slot] instanceof Accumulator accumulator) {
                accumulator.checkPartial(value, conversions);
            }
        }
    }

    /** Whether the partial of a partition's state needs that check. */
    public boolean mayConflict(@Nullable Object[] state) {
        for (Object slot : state) {
            if (slot instanceof Accumulator accumulator && accumulator.mayConflict()) {
                return true;
            }
        }
        return false;
    }

    /** Counts what the results will take beyond what {@link #add} has counted. */
    public void holdUnpacked(@Nullable Object[] state, GroupMemory memory) {
        for (int slot = 0; slot < state.length; slot++) {
            try {
                if (totals[slot] != null) {
                    ((Accumulator) Objects.requireNonNull(state[slot])).holdUnpacked(memory);
                }
            } catch (ValueException e) {
                throw named(e, slot);
            }
        }
    }

    /** Frees the accumulators of a group whose record is made. Its keys stay. */
    public void discardTotals(@Nullable Object[] state) {
        for (int slot = 0; slot < state.length; slot++) {
            if (totals[slot] != null) {
                state[slot] = null;
            }
        }
    }

    /** @param memory null to check only */
    private void offer(
            @Nullable Object[] state,
            @Nullable Object[] contribution,
            Conversions conversions,
            @Nullable GroupMemory memory) {
        for (int slot = 0; slot < state.length; slot++) {
            Object value = contribution[slot];
            if (totals[slot] == null || value == null) {
                continue;
            }
            Accumulator accumulator = (Accumulator) Objects.requireNonNull(state[slot]);
            try {
                if (memory != null) {
                    accumulator.add(value, conversions, memory);
                } else {
                    accumulator.check(value, conversions);
                }
            } catch (ValueException e) {
                throw named(e, slot);
            }
        }
    }

    /** A scope in which expressions read the group's keys and totals. */
    public Scope results(@Nullable Object[] state, RunContext run) {
        Scope scope = new Scope(run);
        @Nullable Object[] results = new Object[state.length];
        scope.withTotals(results);
        for (int slot = 0; slot < results.length; slot++) {
            try {
                results[slot] = totals[slot] == null
                        ? state[slot]
                        : ((Accumulator) Objects.requireNonNull(state[slot])).result(scope);
            } catch (ValueException e) {
                throw named(e, slot);
            }
        }
        return scope;
    }

    /** A group whose fields failed, as far as it can be shown: its keys and totals before any option applied. */
    public Struct describe(@Nullable Object[] state, RunContext run) {
        Map<String, @Nullable Object> shown = new LinkedHashMap<>();
        Scope scope = new Scope(run).withTotals(new Object[state.length]);
        for (int slot = 0; slot < state.length; slot++) {
            String field = String.valueOf(slots[slot].field());
            String name = shown.containsKey(field) ? field + " (" + (slot + 1) + ")" : field;
            try {
                shown.put(
                        name, state[slot] instanceof Accumulator accumulator ? accumulator.result(scope) : state[slot]);
            } catch (ValueException e) {
                shown.put(name, null);
            }
        }
        return Struct.of(shown);
    }

    /** Names the field of an accumulator, if it is one of this state's own. */
    @SuppressWarnings("ReferenceEquality")
    ValueException named(ValueException e, @Nullable Object[] state, Object accumulator) {
        return IntStream.range(0, state.length)
                .filter(slot -> state[slot] == accumulator)
                .mapToObj(slot -> named(e, slot))
                .findFirst()
                .orElse(e);
    }

    private ValueException named(ValueException e, int slot) {
        String field = slots[slot].field();
        Position position = slots[slot].position();
        return field == null || position == null ? e : e.inField(field).at(position);
    }
}
