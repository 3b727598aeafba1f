package dev.datamapper.window;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.WindowSlots;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.grouping.SingleGroupMemory;
import dev.datamapper.keyed.KeyedTable;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.HeldRecords;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A window during one run. A record whose key is in memory is taken at once, and passes on if no field looks ahead. Once
 * the budget refuses more keys, the records of the others are sorted by key and taken at the end; from then on all results
 * wait, to keep their order.
 */
public final class WindowRun implements KeyedTable.Folding<KeyState> {
    private static final int BYTES_PER_KEY = 128;
    private static final int BYTES_PER_SLOT = 72;
    private static final Object[] NONE = {};

    /** The step around it. */
    public interface Emitter {
        /** The record that comes of one whose slots are all known. */
        Struct withFields(Scope record);

        void pass(@Nullable Object record, RecordOrigin origin);

        void fail(@Nullable Object record, RecordOrigin origin, ValueException cause);
    }

    private record Failure(long position, @Nullable Object record, RecordOrigin origin, ValueException cause) {}

    private final Window window;
    private final Workspace workspace;
    private final boolean keepsRejects;
    private final Emitter output;
    private final KeyedTable<KeyState> table;
    private final WindowMemory memory;
    private final SingleGroupMemory memoryOfTotals;
    private final LookAhead ahead;
    private final SlotTracker[] trackers;
    private final @Nullable Object[] key;
    private final @Nullable Object[] values;
    private final Scope later;
    private long keyCount;
    private boolean draining;
    private @Nullable HeldRecords held;
    private @Nullable Failure firstFailure;

    public WindowRun(Window window, RunContext run, Workspace workspace, boolean keepsRejects, Emitter output) {
        this.window = window;
        this.workspace = workspace;
        this.keepsRejects = keepsRejects;
        this.output = output;
        table = new KeyedTable<>(window.key, workspace);
        memory = new WindowMemory(table);
        memoryOfTotals = new SingleGroupMemory(workspace);
        ahead = new LookAhead(window, workspace);
        trackers = new SlotTracker[window.slots.size()];
        for (int slot = 0; slot < trackers.length; slot++) {
            trackers[slot] = SlotTracker.of(slot, window.slots.get(slot).source(), keepsRejects, memory, ahead);
        }
        key = new Object[trackers.length + window.keys.length];
        values = new Object[trackers.length];
        later = new Scope(run);
        held = window.looksAhead ? new HeldRecords(workspace) : null;
    }

    /** @throws ValueException when the record is rejected; it then counts for no other */
    public void add(Scope record) {
        for (int i = 0; i < window.keys.length; i++) {
            key[trackers.length + i] = window.keys[i].single(record);
        }
        @Nullable Object[] computed = window.onArrival.isEmpty() ? null : computeOnArrival(record);
        int hash = window.key.hash(key);
        KeyState state = table.find(key, hash);
        if (state == null && (!table.isFull() || keyCount == 0)) {
            table.hold(BYTES_PER_KEY + (long) BYTES_PER_SLOT * trackers.length + window.key.size(key));
            state = start();
            table.add(state, hash);
        } else if (state == null || memory.isExhausted()) {
            held = held != null ? held : new HeldRecords(workspace);
            table.postpone(
                    key, state, new @Nullable Object[] {record.current(), record.position(), record.origin(), computed
                    });
            return;
        }
        take(state, record, computed);
    }

    private @Nullable Object[] computeOnArrival(Scope record) {
        @Nullable Object[] computed = new Object[values.length];
        window.onArrival.forEach((slot, value) -> computed[slot] = value.evaluate(record));
        return computed;
    }

    /** Only a key in the table is looked up, and that is the one of the latest record. */
    private KeyState start() {
        @Nullable Object[] slots = key.clone();
        for (int slot = 0; slot < trackers.length; slot++) {
            slots[slot] = trackers[slot].start();
        }
        KeyState state = new KeyState(slots, keyCount++, !draining);
        state.totals = window.totals == null ? null : window.totals.start();
        return state;
    }

    private void take(KeyState state, Scope record, @Nullable Object @Nullable [] computed) {
        if (computed != null) {
            System.arraycopy(computed, 0, values, 0, values.length);
        }
        Struct result = null;
        try {
            read(state, record.withTotals(values));
            if (window.looksAhead) {
                addToTotals(state, record);
            } else {
                result = output.withFields(record);
            }
        } catch (ValueException e) {
            for (SlotTracker tracker : trackers) {
                tracker.rollBack();
            }
            throw e;
        }
        commit(state, record);
        long position = record.position();
        if (held == null) {
            output.pass(result, record.origin());
        } else if (result != null) {
            held.addAt(position, result, record.origin());
        } else {
            ahead.addRecord(state, position, values);
            held.addAt(
                    position,
                    new @Nullable Object[] {record.current(), position, state.number, values},
                    record.origin());
        }
    }

    private void read(KeyState state, Scope record) {
        for (int slot = 0; slot < trackers.length; slot++) {
            try {
                values[slot] = trackers[slot].read(state.slot(slot), record);
            } catch (ValueException e) {
                throw window.slots.get(slot).named(e);
            }
        }
    }

    private void commit(KeyState state, Scope record) {
        for (int slot = 0; slot < trackers.length; slot++) {
            try {
                trackers[slot].commit(state.slot(slot), record);
            } catch (ValueException e) {
                throw window.slots.get(slot).named(e);
            }
        }
    }

    private void addToTotals(KeyState state, Scope record) {
        GroupAggregator aggregator = window.totals;
        @Nullable Object[] totals = state.totals;
        if (aggregator != null && totals != null) {
            @Nullable Object[] contribution = aggregator.contribution(record);
            if (keepsRejects) {
                aggregator.check(totals, contribution, record.conversions());
            }
            aggregator.add(totals, contribution, record.conversions(), draining ? memoryOfTotals : memory);
        }
    }

    /** Gives out the records that have waited. */
    public void finish() {
        draining = true;
        table.drain(this, output::pass);
        if (held == null) {
            return;
        }
        if (firstFailure != null) {
            output.fail(firstFailure.record(), firstFailure.origin(), firstFailure.cause());
        }
        if (window.looksAhead) {
            ahead.settle();
            held.drain(this::complete);
        } else {
            held.drain(output::pass);
        }
    }

    private void complete(@Nullable Object entry, RecordOrigin origin) {
        Object[] waiting = (Object[]) Objects.requireNonNull(entry);
        long position = (Long) waiting[1];
        Object[] slots = (Object[]) waiting[3];
        ahead.complete(position, (Long) waiting[2], slots);
        Struct result;
        try {
            result = output.withFields(
                    later.atRecord(waiting[0], position, origin).withTotals(slots));
        } catch (ValueException e) {
            output.fail(waiting[0], origin, e);
            return;
        }
        output.pass(result, origin);
    }

    @Override
    public void resume(KeyState state) {
        memory.startKey();
    }

    @Override
    public KeyState add(@Nullable KeyState known, Object[] item) {
        if (known == null) {
            memory.startKey();
        }
        KeyState state = known != null ? known : start();
        long position = (Long) item[1];
        RecordOrigin origin = (RecordOrigin) item[2];
        // Keys come in no useful order, and a run that ends at its first error must name the same one as in memory.
        if (firstFailure == null || position < firstFailure.position()) {
            try {
                take(state, later.atRecord(item[0], position, origin), (Object[]) item[3]);
            } catch (ValueException e) {
                if (keepsRejects || e.failsRun()) {
                    output.fail(item[0], origin, e);
                } else {
                    firstFailure = new Failure(position, item[0], origin, e);
                }
            }
        }
        return state;
    }

    @Override
    public void finish(KeyState state, KeyedTable.Results unused) {
        if (window.looksAhead) {
            ahead.finishKey(state, totalsOf(state));
        }
        state.discard(trackers.length);
    }

    private @Nullable Object[] totalsOf(KeyState state) {
        GroupAggregator aggregator = window.totals;
        @Nullable Object[] totals = state.totals;
        if (aggregator == null || totals == null) {
            return NONE;
        }
        @Nullable Object[] results = new Object[totals.length];
        try {
            memoryOfTotals.complete(aggregator, totals, later.conversions());
            Arrays.setAll(results, aggregator.results(totals, later.run())::total);
        } catch (ValueException e) {
            if (e.failsRun()) {
                output.fail(null, RecordOrigin.NONE, e);
            }
            Arrays.fill(results, WindowSlots.failure(e.reason()));
        }
        return results;
    }
}
