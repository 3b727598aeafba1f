package dev.datamapper.spark.task;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.RecordConsumer;
import java.util.Iterator;
import java.util.Objects;

/** The records that a shuffle has brought to one task, in the order of their keys. */
final class ReceivedRecords {
    private final ExternalSort records;
    private final ExternalSort rows;
    private boolean empty = true;

    /** @param blocks as {@link Routing} made them */
    ReceivedRecords(Workspace workspace, Iterator<byte[]> blocks) {
        records = workspace.newSort();
        rows = workspace.newSort();
        while (blocks.hasNext()) {
            Object[] block = new Packed(blocks.next()).values();
            ((Boolean) block[0] ? rows : records).addPart(block[1]);
            empty = false;
        }
    }

    boolean isEmpty() {
        return empty;
    }

    void giveRecords(RecordConsumer receiver) {
        give(records, receiver);
    }

    /** Those of the other input. */
    void giveRows(RecordConsumer receiver) {
        give(rows, receiver);
    }

    private static void give(ExternalSort sort, RecordConsumer receiver) {
        for (ExternalSort.Cursor cursor = sort.sorted(); cursor.next(); ) {
            Object[] entry = (Object[]) Objects.requireNonNull(cursor.value());
            receiver.accept(entry[0], (RecordOrigin) entry[1]);
        }
    }
}
