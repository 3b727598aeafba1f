package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import org.jspecify.annotations.Nullable;

/** The records of a {@link NamedInput} during one run. */
public interface InputRecords {

    /**
     * Gives all records that leave the input's steps, in their order, and verifies the input as a whole. The receiver may
     * be called on other threads, by one at a time, and is not finished.
     */
    void read(RecordConsumer receiver);

    /** For expressions that are evaluated on its records while it is read. */
    RunContext run();

    /** Rejects one of the records that it gave, or else fails the run. */
    void reject(@Nullable Object record, RecordOrigin origin, Position position, ValueException cause);

    /** The same for a record that nothing needed, so that its loss changes no other. */
    void rejectUnused(@Nullable Object record, RecordOrigin origin, Position position, ValueException cause);

    /** Counts records that it gave, and that the step had no use for. */
    void ignored(long count);

    /** How many of its records were rejected so far, those of the inputs behind it included, but no unused ones. */
    long rejected();

    /** The rejects of its source and its steps, once it has been read. */
    RejectTally rejectsOnItsWay();
}
