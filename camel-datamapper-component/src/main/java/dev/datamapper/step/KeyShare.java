package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.value.Struct;
import org.jspecify.annotations.Nullable;

/** What a step must know and tell when it has the records of only some keys. See {@link Spreading.ByKey}. */
public interface KeyShare {
    /** The first record of all keys that is an object and has a key; null when there is none. */
    @Nullable
    Struct firstRecord();

    /** The origin for a record that is made of this row of the other input, but tells nothing of it. */
    RecordOrigin placeOf(RecordOrigin row);

    /** What a join or a comparison has found, since only all shares together show that no keys can match. */
    void noteJoin(boolean anyRowMatched, boolean anyRecordMissed);
}
