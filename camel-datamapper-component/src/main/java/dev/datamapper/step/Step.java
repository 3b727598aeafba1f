package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import java.util.function.Predicate;

/** A compiled step. Immutable and shared by all threads. */
public interface Step {
    /** What is known of the records that it gives. */
    Outline output();

    RunningStep start(RunningStep.Wiring wiring);

    /** Whether giving no records is either right or reported by the step itself, when these paths are missing. */
    default boolean accountsForNoRecords(Predicate<SourcePath> isMissing) {
        return false;
    }

    default boolean changesParameter(String name) {
        return false;
    }
}
