package dev.datamapper.step;

import dev.datamapper.definition.Positioned;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A compiled step. Immutable and shared by all threads. */
public interface Step {
    /** What is known of the records that it gives. */
    Outline output();

    RunningStep start(RunningStep.Wiring wiring);

    /** Those of its type, as far as its options do not change them. */
    default StepTraits traits(StepTraits ofType) {
        return ofType;
    }

    /** Whether partitions can run it although it depends on other records, since their partial results merge. */
    default boolean merges() {
        return false;
    }

    /** Whether the records that it gets in a partition go on only from the run, though it does not combine them. */
    default boolean holdsRecordsInPartition() {
        return false;
    }

    /** For some of the records. It is never finished, but gives a {@link RunningStep#partial}. */
    default RunningStep startInPartition(RunningStep.Wiring wiring, GroupMemory memory) {
        return start(wiring);
    }

    /** Null for a step that needs no other records, and for one that needs them all in their order. */
    default @Nullable Spreading spreading() {
        return null;
    }

    /** Whether giving no records is either right or reported by the step itself, when these paths are missing. */
    default boolean accountsForNoRecords(Predicate<SourcePath> isMissing) {
        return false;
    }

    default boolean changesParameter(String name) {
        return false;
    }

    /** The name of the snapshot that it keeps, if any. */
    default @Nullable Positioned<String> snapshot() {
        return null;
    }

    /** What it reads for two values that it takes for equal, so that each tells of the other. */
    record Match(PathReads ours, PathReads theirs) {}

    default List<Match> matches() {
        return List.of();
    }

    /** Whether, of so many records, it leaves some out for their place alone. */
    default boolean cutsOff(long records) {
        return false;
    }

    /** Whether some of its records may lack a rejected row of another input, once all have passed it. */
    default boolean lostRows(StepContext context) {
        return false;
    }

    /** Adds what it knows to the rejects up to and with its own, once all records have passed it. */
    default RejectTally passOn(RejectTally rejects, String label, StepContext context) {
        return rejects;
    }
}
