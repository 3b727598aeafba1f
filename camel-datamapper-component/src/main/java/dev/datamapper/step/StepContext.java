package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.RecordError;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.ParameterUpdates;
import org.jspecify.annotations.Nullable;

/** What the steps of one run share. */
public interface StepContext {
    RunContext run();

    Workspace workspace();

    ParameterUpdates parameters();

    /** Whether records with errors are kept as rejects, so that the run goes on after one. */
    boolean keepsRejects();

    /** Keeps a record as a reject, or else fails the run. */
    void reject(RecordError error, @Nullable Object record);

    /** Only for a step that does not run in partitions, or that has read the input before they start. */
    default InputRecords input(NamedInput input) {
        throw new DataMapperException("the input " + input.name() + " cannot be read here");
    }

    /** Whether a tool stopped reading before the input's end, so that what has not come proves nothing. */
    default boolean isCutShort() {
        return false;
    }

    /** Only in a mapping that has a {@code changes} step, from that step on. */
    default ChangeContext changes() {
        throw new IllegalStateException("changes cannot be found here");
    }

    /** The record does not go out now. If it is a change since a snapshot, it is to come again. */
    default void postpone(RecordOrigin origin) {}

    /** The records that never reached the first step for having been rejected, here or by an earlier mapping. */
    default RejectTally rejectsOfSource() {
        throw new IllegalStateException("the source's rejects are not known here");
    }

    /** Null where the step has the records of all keys. */
    default @Nullable KeyShare share() {
        return null;
    }
}
