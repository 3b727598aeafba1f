package dev.datamapper.grouping;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.keyed.KeyedTable;
import dev.datamapper.keyed.OnePerKey;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.Workspace;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The memory of one group at a time, which may take any number of records. The keys of {@code distinct} aggregates move to
 * disk past the budget. What becomes part of the group's record cannot, so it is refused before it fills the heap.
 */
public final class SingleGroupMemory extends CountedMemory {
    private static final long MAX_HELD = MemoryBudget.maxUnspillable();

    /** Taken even from an empty budget, so that small groups never cost a temporary file each. */
    private static final long UNBUDGETED_KEYS = 512 * 1024;

    private final Workspace workspace;
    private Workspace.@Nullable Account account;
    private @Nullable Overflow overflow;
    private long held;
    private long keys;

    public SingleGroupMemory(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public void hold(long bytes) {
        held += bytes;
        if (held > MAX_HELD) {
            throw ValueException.ofSource("the values gathered into one record need more than " + (MAX_HELD >> 20)
                    + " MB, which this heap cannot spare: group by more keys, write the values as records of their"
                    + " own, or give Java more memory with -Xmx");
        }
    }

    @Override
    public boolean postpones(Postponed receiver, String key, Object value) {
        if (overflow == null) {
            if (hasRoomFor(sizeInSet(key))) {
                return false;
            }
            overflow = new Overflow(workspace);
        }
        overflow.add(receiver, key, value);
        return true;
    }

    private boolean hasRoomFor(long bytes) {
        keys += bytes;
        if (keys <= UNBUDGETED_KEYS) {
            return true;
        }
        account = account != null ? account : workspace.newAccount();
        return account.tryGrow(bytes);
    }

    /** Goes on with a group that was started in a table. Its part of the table is not known, and may be all of it. */
    public void resumeFrom(KeyedTable<Group> table) {
        held += Math.min(table.held(), MAX_HELD / 4);
    }

    /** Readies a state that has all its records for its results, and starts afresh for the next group. */
    public void complete(GroupAggregator aggregator, @Nullable Object[] state, Conversions conversions) {
        Overflow postponed = overflow;
        overflow = null;
        try {
            if (postponed != null) {
                postponed.deliver((receiver, value) -> {
                    try {
                        receiver.addUnseen(value, conversions, this);
                    } catch (ValueException e) {
                        throw aggregator.named(e, state, receiver);
                    }
                });
            }
            aggregator.holdUnpacked(state, this);
        } finally {
            held = 0;
            keys = 0;
            if (account != null) {
                account.release();
            }
        }
    }

    /** The postponed values of all accumulators, since a group may have as many of those as it has subgroups. */
    private static final class Overflow {
        private final OnePerKey values;
        private final List<Postponed> receivers = new ArrayList<>();
        private final IdentityHashMap<Postponed, Long> numbers = new IdentityHashMap<>();

        Overflow(Workspace workspace) {
            values = new OnePerKey(KeySlots.all(2), false, workspace);
        }

        void add(Postponed receiver, String key, Object value) {
            Long number = numbers.computeIfAbsent(receiver, added -> {
                receivers.add(added);
                return receivers.size() - 1L;
            });
            values.postpone(new Object[] {number.toString(), key}, new Object[] {number, value}, RecordOrigin.NONE);
        }

        void deliver(BiConsumer<Postponed, Object> delivery) {
            values.drain(receivers.stream().anyMatch(Postponed::needsOrder), (kept, unused) -> {
                Object[] entry = (Object[]) Objects.requireNonNull(kept);
                delivery.accept(receivers.get(((Long) entry[0]).intValue()), entry[1]);
            });
        }
    }
}
