package dev.datamapper.window;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Aggregate;
import dev.datamapper.expression.aggregate.ValueTotal;
import dev.datamapper.expression.compiler.GroupSlots;
import dev.datamapper.expression.compiler.WindowSlots;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.spill.SortKey;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A compiled window. Immutable and shared by all threads. */
public final class Window {
    final Evaluator[] keys;
    final KeySlots key;
    final List<WindowSlots.Slot> slots;
    final boolean looksAhead;
    final int[] totalSlots;
    final int[] partSlots;

    /** The values that are computed in the order of arrival, by their slots. */
    final Map<Integer, Evaluator> onArrival = new LinkedHashMap<>();

    /** Adds up the aggregates over all records of a key, in the order of their slots; null when there are none. */
    final @Nullable GroupAggregator totals;

    /** Whether the results of {@link #totals} do not grow with the records. */
    final boolean hasSmallTotals;

    public Window(List<Evaluator> keys, List<WindowSlots.Slot> slots) {
        this.keys = keys.toArray(new Evaluator[0]);
        this.key = new KeySlots(
                IntStream.range(slots.size(), slots.size() + keys.size()).toArray());
        this.slots = slots;
        this.looksAhead = slots.stream().anyMatch(slot -> slot.source().looksAhead());
        this.totalSlots = slotsOf(WindowSlots.Whole.class);
        this.partSlots = slotsOf(WindowSlots.Part.class);
        for (int slot = 0; slot < slots.size(); slot++) {
            if (slots.get(slot).source() instanceof WindowSlots.Early early && early.inArrivalOrder()) {
                onArrival.put(slot, early.value());
            }
        }
        GroupSlots whole = new GroupSlots();
        boolean small = true;
        for (WindowSlots.Slot slot : slots) {
            if (slot.source() instanceof WindowSlots.Whole source) {
                whole.add(source.total(), false);
                whole.belongTo(whole.slots().size() - 1, slot.field(), slot.position());
                small &= source.total() instanceof ValueTotal total
                        && total.aggregate().kind() != Aggregate.Kind.LIST
                        && total.aggregate().kind() != Aggregate.Kind.GATHER;
            }
        }
        this.totals = whole.slots().isEmpty() ? null : new GroupAggregator(whole);
        this.hasSmallTotals = small;
    }

    private int[] slotsOf(Class<? extends WindowSlots.Source> kind) {
        return IntStream.range(0, slots.size())
                .filter(slot -> kind.isInstance(slots.get(slot).source()))
                .toArray();
    }

    public boolean hasKeys() {
        return keys.length > 0;
    }

    public SortKey keyOf(Scope record, SortKey reused) {
        @Nullable Object[] parts = new Object[keys.length];
        Arrays.setAll(parts, part -> keys[part].single(record));
        return KeySlots.all(parts.length).sortKey(parts, reused);
    }
}
