package dev.datamapper.keyed;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.spill.HeldRecords;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.DecimalKeys;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows of one side for the records of another, both of any size. All rows come first. While they fit in memory the
 * table is hashed: it never changes again, and all threads may {@link #find} in it. Else the records wait on disk in their
 * order, while only their keys are sorted among the rows; what they find is sorted back, and meets them again.
 */
public final class JoinTable {

    /** How the rows that no record finds are given out. */
    public enum Orphans {
        COUNTED,
        EACH_ROW,
        EACH_KEY
    }

    /** Takes what is left when all records have come. */
    public interface Leftovers {

        /**
         * A record that had to wait.
         *
         * @param found what it gets; {@link #NOTHING} or a {@link ValueException} where it has no match
         */
        void waited(@Nullable Object[] key, @Nullable Object record, RecordOrigin origin, @Nullable Object found);

        /** After all records, in the order of the rows. */
        void orphan(@Nullable Object[] key, @Nullable Object value, RecordOrigin origin);
    }

    public static final Object NOTHING = new Object();

    private final KeySlots slots;
    private final boolean many;
    private final Orphans orphans;
    private final Workspace workspace;
    private final Limits limits;
    private final BiFunction<@Nullable Object[], RecordOrigin, RuntimeException> secondRow;
    private final KeyedTable<JoinRows> table;
    private final PaddedKeyCheck paddedKeys;
    private final BitSet matched = new BitSet();
    private @Nullable WaitingRecords waiting;
    private @Nullable HeldRecords unmatched;
    private @Nullable Object @Nullable [] firstKey;
    private boolean hashed = true;
    private int keys;
    private long rows;
    private long unmatchedRows;

    /** @param secondRow the failure for a key's second row, where there must not be many */
    public JoinTable(
            int keyParts,
            boolean many,
            Orphans orphans,
            Workspace workspace,
            Limits limits,
            BiFunction<@Nullable Object[], RecordOrigin, RuntimeException> secondRow) {
        this.slots = KeySlots.all(keyParts);
        this.many = many;
        this.orphans = orphans;
        this.workspace = workspace;
        this.limits = limits;
        this.secondRow = secondRow;
        this.table = new KeyedTable<>(slots, workspace);
        this.paddedKeys = new PaddedKeyCheck(slots, workspace);
    }

    /** Such a key matches nothing. */
    public static boolean isEmpty(@Nullable Object[] key) {
        for (Object part : key) {
            if (!Values.isEmpty(part)) {
                return false;
            }
        }
        return true;
    }

    public void addRow(@Nullable Object[] key, @Nullable Object row, RecordOrigin origin) {
        long position = rows++;
        if (isEmpty(key)) {
            noteOrphans(start(key, key, position, row, origin, 0));
            return;
        }
        firstKey = firstKey != null ? firstKey : key;
        paddedKeys.noteRow(key);
        @Nullable Object[] filed = DecimalKeys.asNumbers(key, limits);
        int hash = slots.hash(filed);
        JoinRows first = table.find(filed, hash);
        if (table.isFull()) {
            hashed = false;
            table.postpone(filed, first, new @Nullable Object[] {key, position, row, origin});
            return;
        }
        JoinRows own = spelledAs(key, first);
        if (own != null) {
            table.hold(addFurther(own, position, row, origin, null));
            return;
        }
        own = start(filed, key, position, row, origin, keys++);
        table.hold(own.size(slots) + HeapSizes.estimate(own.value()));
        if (first == null) {
            table.add(own, hash);
        } else {
            link(own, first);
        }
    }

    private JoinRows start(
            @Nullable Object[] filed,
            @Nullable Object[] key,
            long position,
            @Nullable Object row,
            RecordOrigin origin,
            int number) {
        Object value = many ? new ArrayList<>(Collections.singletonList(row)) : row;
        return new JoinRows(filed, key, number, position, orphans == Orphans.COUNTED ? null : origin, value);
    }

    private long addFurther(
            JoinRows own, long position, @Nullable Object row, RecordOrigin origin, @Nullable Workspace overflow) {
        if (!many) {
            throw secondRow.apply(own.key, origin);
        }
        return own.add(row, orphans == Orphans.EACH_ROW ? new Object[] {position, origin} : null, overflow);
    }

    private static void link(JoinRows added, JoinRows first) {
        added.otherSpelling = first.otherSpelling;
        first.otherSpelling = added;
    }

    private @Nullable JoinRows spelledAs(@Nullable Object[] key, @Nullable JoinRows first) {
        JoinRows found = first;
        while (found != null && !slots.same(found.key, key)) {
            found = found.otherSpelling;
        }
        return found;
    }

    /** Whether all rows are in memory, so that records need not {@link #await} them. */
    public boolean isHashed() {
        return hashed;
    }

    /** In a hashed table. The caller sees that they are {@linkplain #markMatched marked}. */
    @SuppressWarnings("ReferenceEquality") // A key that filing does not change is the same array.
    public @Nullable JoinRows find(@Nullable Object[] key) {
        @Nullable Object[] filed = DecimalKeys.asNumbers(key, limits);
        JoinRows first = table.find(filed, slots.hash(filed));
        boolean areBothAsFiled = first != null && filed == key && first.isSpeltAsFiled();
        return areBothAsFiled ? first : choose(key, first);
    }

    /** A miss by trailing zeros alone is most likely no miss, but only the mapping can say so. */
    private @Nullable JoinRows choose(@Nullable Object[] key, @Nullable JoinRows first) {
        JoinRows found = spelledAs(key, first);
        for (JoinRows near = first; found == null && near != null; near = near.otherSpelling) {
            if (DecimalKeys.matchAsRead(key, near.key)) {
                throw KeySpelling.oneNumber(key, near.key, KeySpelling.IN_JOIN);
            }
        }
        return found;
    }

    public void markMatched(int number) {
        matched.set(number);
    }

    /** Whether zeros in front could be why this key has found no row. All threads may ask. */
    public boolean mayMissByPadding(@Nullable Object[] key) {
        return orphans != Orphans.EACH_ROW && paddedKeys.concerns(key);
    }

    /** Takes such a key. */
    public void noteMiss(@Nullable Object[] key) {
        paddedKeys.addMiss(key);
    }

    /** Holds a record until the table is drained. */
    public void await(@Nullable Object[] key, @Nullable Object record, RecordOrigin origin) {
        waiting = waiting != null ? waiting : new WaitingRecords(workspace);
        long position = waiting.add(key, record, origin);
        paddedKeys.noteRecord(key);
        if (!isEmpty(key)) {
            @Nullable Object[] filed = DecimalKeys.asNumbers(key, limits);
            JoinRows first = table.find(filed, slots.hash(filed));
            if (first == null || first.isWaiting()) {
                table.postpone(filed, first, new Object[] {key, position});
            } else {
                answer(key, position, first);
            }
        }
    }

    private void answer(@Nullable Object[] key, long position, @Nullable JoinRows first) {
        WaitingRecords records = Objects.requireNonNull(waiting);
        try {
            JoinRows found = choose(key, first);
            if (found != null) {
                found.seal();
                markMatched(found.number);
                records.answer(position, found.value());
            }
        } catch (ValueException doubt) {
            records.fail(position, doubt.reason());
        }
    }

    /**
     * Ends the table.
     *
     * @return how many rows no record found
     */
    public long drain(Leftovers outcome) {
        table.drainInAnyOrder(new Matching(), (record, origin) -> {});
        if (waiting != null) {
            waiting.drain(outcome);
        }
        if (unmatched != null) {
            unmatched.drain((held, origin) -> {
                Object[] pair = (Object[]) Objects.requireNonNull(held);
                outcome.orphan((Object[]) pair[0], pair[1], origin);
            });
        }
        return unmatchedRows;
    }

    /** Once it is drained: fails where the keys that missed show that they are only written differently. */
    public void verifyKeysCanMatch(@Nullable Object[] missed) {
        if (firstKey != null && !anyRowMatched()) {
            KeySpelling.verifyAlike(missed, firstKey, KeySpelling.IN_JOIN);
        }
        verifyPadding();
    }

    /** The part of that which needs only the keys that are {@linkplain #nearKey near} each other. */
    public void verifyPadding() {
        paddedKeys.verify();
    }

    /** The same for all keys that match, or whose missing each other is a fault. */
    public static SortKey nearKey(@Nullable Object[] key, Limits limits, SortKey reused) {
        reused.clear();
        for (Object part : DecimalKeys.asNumbers(key, limits)) {
            reused.addText(PaddedKeyCheck.unpadded(MatchKey.text(part)));
        }
        return reused;
    }

    /** Once it is drained. */
    public boolean anyRowMatched() {
        return unmatchedRows < rows;
    }

    private void noteOrphans(JoinRows lone) {
        lone.seal();
        paddedKeys.addOrphan(lone.key);
        unmatchedRows += many ? lone.list().size() : 1;
        if (lone.origin == null) {
            return;
        }
        HeldRecords held = unmatched != null ? unmatched : new HeldRecords(workspace);
        unmatched = held;
        boolean oneByOne = many && orphans == Orphans.EACH_ROW;
        held.addAt(
                lone.position,
                new @Nullable Object[] {lone.key, oneByOne ? lone.list().get(0) : lone.value()},
                lone.origin);
        for (int row = 1; oneByOne && row < lone.list().size(); row++) {
            Object[] place = lone.placeOf(row);
            held.addAt(
                    (Long) place[0],
                    new @Nullable Object[] {lone.key, lone.list().get(row)},
                    (RecordOrigin) place[1]);
        }
    }

    /** Takes the postponed rows of a key, and then the keys of its waiting records. */
    private final class Matching implements KeyedTable.Folding<JoinRows> {

        /** The numbers after those in memory serve one key after the other. */
        private int nextNumber = keys;

        @Override
        public @Nullable JoinRows add(@Nullable JoinRows first, Object[] item) {
            Object[] key = (Object[]) item[0];
            long position = (Long) item[1];
            if (item.length == 2) {
                answer(key, position, first);
                return first;
            }
            JoinRows own = spelledAs(key, first);
            if (own != null) {
                addFurther(own, position, item[2], (RecordOrigin) item[3], workspace);
                return first;
            }
            own = start(key, key, position, item[2], (RecordOrigin) item[3], nextNumber++);
            if (first != null) {
                link(own, first);
            }
            return first != null ? first : own;
        }

        @Override
        public void finish(JoinRows first, KeyedTable.Results unused) {
            for (JoinRows own = first; own != null; own = own.otherSpelling) {
                if (!matched.get(own.number)) {
                    noteOrphans(own);
                }
            }
            if (nextNumber > keys) {
                matched.clear(keys, nextNumber);
                nextNumber = keys;
            }
        }
    }
}
