package dev.datamapper.run;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.LeftOut;
import dev.datamapper.problem.RecordError;
import org.jspecify.annotations.Nullable;

/** What a partition leaves for its run to do, in the order in which the run would have come to it. */
interface PartitionEvents {

    /** An element that holds records or is checked. If it is a record itself, that was mapped. */
    void noted(int stream, @Nullable Object element, long line);

    void leftOut(LeftOut kind, long rows);

    /** A record that has left the partition's last step. */
    void passed(@Nullable Object record, RecordOrigin origin);

    void rejected(RecordError error, @Nullable Object record);

    /** A source record for the {@link DroppedRecords}, after all that came of it. */
    void mapped(@Nullable Object record, RecordOrigin origin);
}
