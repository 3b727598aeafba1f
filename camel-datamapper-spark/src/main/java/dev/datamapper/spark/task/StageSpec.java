package dev.datamapper.spark.task;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The steps that a task runs on each record alone, and where the records go then.
 *
 * @param to the index of the first step that it does not run
 * @param collects null unless a {@link Collector} takes the records
 * @param primer the first records of the output, where the task encodes later ones. With neither, the driver gets them
 */
public record StageSpec(
        BranchState branch,
        int from,
        int to,
        Collector.@Nullable Kind collects,
        @Nullable Packed primer) implements Serializable {

    /** For the records as they come, which the driver is to map itself. */
    public StageSpec unmapped() {
        return new StageSpec(branch, from, from, null, null);
    }
}
