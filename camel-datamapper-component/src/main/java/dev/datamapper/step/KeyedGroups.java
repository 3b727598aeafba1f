package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.field.Group;
import dev.datamapper.field.GroupTable;
import dev.datamapper.field.Grouping;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.Sizes;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Groups records wherever they stand, and gives the groups in the order in which their keys first appeared.
 *
 * <p>Groups are added up in a table until the memory budget refuses more. From then on, each share that would make the
 * table grow is sorted by its key instead. In the end those shares are added up key by key, and all groups are sorted back
 * into the order of their first records.
 */
final class KeyedGroups extends GroupStage {
    private static final int BYTES_PER_GROUP = 128;
    private static final int BYTES_PER_SLOT = 40;

    private final Workspace.Account account;
    private final SortKey sortKey = new SortKey();
    private GroupTable table = new GroupTable(tally);
    private @Nullable ExternalSort overflow;

    KeyedGroups(Grouping grouping, Wiring wiring) {
        super(grouping, wiring);
        account = context.workspace().newAccount();
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] share = tally.share(record);
        int hash = tally.keyHash(share);
        Group group = table.find(share, hash);
        if (group != null && (!tally.grows() || hasRoom(Sizes.estimate(share)))) {
            join(group, share);
        } else if (group == null
                && hasRoom(BYTES_PER_GROUP + (long) BYTES_PER_SLOT * share.length + Sizes.estimate(share))) {
            table.add(open(share, record.position(), record.origin()), hash);
        } else {
            overflow = overflow != null ? overflow : context.workspace().newSort();
            overflow.add(
                    tally.sortKey(share, sortKey),
                    new Object[] {share, record.position(), record.origin(), checksShares ? record.current() : null});
        }
    }

    private boolean hasRoom(long bytes) {
        return overflow == null && account.tryGrow(bytes);
    }

    @Override
    protected void flush() {
        if (overflow == null) {
            emptyTable(this::give);
            return;
        }
        HeldRecords results = new HeldRecords(context.workspace());
        Consumer<Group> hold = group -> {
            Struct record = close(group);
            if (record != null) {
                results.addAt(group.position(), record, group.origin());
            }
        };
        if (!tally.grows()) {
            // No sorted share belongs to a group in the table, so its memory can go first.
            emptyTable(hold);
        }
        try (ExternalSort shares = overflow) {
            addUp(shares.sorted(), hold);
        }
        emptyTable(hold);
        results.drain(this::emit);
    }

    /** A group that was started in the table is only added to here: it is complete when the table is emptied. */
    private void addUp(ExternalSort.Cursor shares, Consumer<Group> complete) {
        Group group = null;
        boolean inTable = false;
        while (shares.next()) {
            Object[] entry = (Object[]) Objects.requireNonNull(shares.value());
            Object[] share = (Object[]) entry[0];
            RecordOrigin origin = (RecordOrigin) entry[2];
            if (!shares.sameKeyAsPrevious()) {
                if (group != null && !inTable) {
                    complete.accept(group);
                }
                group = table.groups().isEmpty() ? null : table.find(share, tally.keyHash(share));
                inTable = group != null;
            }
            try {
                if (group == null) {
                    group = open(share, (Long) entry[1], origin);
                } else {
                    join(group, share);
                }
            } catch (ValueException e) {
                reject(entry[3], origin, e);
            }
        }
        if (group != null && !inTable) {
            complete.accept(group);
        }
    }

    private void emptyTable(Consumer<Group> receiver) {
        table.groups().forEach(receiver);
        table = new GroupTable(tally);
        account.release();
    }
}
