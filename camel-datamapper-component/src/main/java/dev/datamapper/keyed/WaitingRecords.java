package dev.datamapper.keyed;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of a join that wait in their order, and what is found for them in any order. */
final class WaitingRecords {

    private final ValueSpool records;
    private final ExternalSort answers;
    private final SortKey place = new SortKey();

    WaitingRecords(Workspace workspace) {
        records = ValueSpool.withinRun(workspace);
        answers = workspace.newSort();
    }

    /** Gives its position. */
    long add(@Nullable Object[] key, @Nullable Object record, RecordOrigin origin) {
        records.add(new @Nullable Object[] {key, record, origin});
        return records.size() - 1;
    }

    void answer(long position, @Nullable Object found) {
        answers.add(place.clear().addLong(position), new @Nullable Object[] {position, found});
    }

    void fail(long position, String reason) {
        answers.add(place.clear().addLong(position), new @Nullable Object[] {position, null, reason});
    }

    void drain(JoinTable.Leftovers outcome) {
        try (records;
                answers) {
            ExternalSort.Cursor cursor = answers.sorted();
            Object[] next = next(cursor);
            long position = 0;
            for (Object waiting : records) {
                Object found = JoinTable.NOTHING;
                if (next != null && (Long) next[0] == position) {
                    found = next.length == 2 ? next[1] : ValueException.ofSource((String) next[2]);
                    next = next(cursor);
                }
                Object[] record = (Object[]) Objects.requireNonNull(waiting);
                outcome.waited((Object[]) record[0], record[1], (RecordOrigin) record[2], found);
                position++;
            }
        }
    }

    private static Object @Nullable [] next(ExternalSort.Cursor answers) {
        return answers.next() ? (Object[]) answers.value() : null;
    }
}
