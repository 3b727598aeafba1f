package dev.datamapper.spark.task;

import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.Spreading;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A step that runs on the records of some keys in each task.
 *
 * @param onPartials whether the records are the partial totals of a {@link GroupCollector}
 * @param other null unless the step has another input
 * @param rejectedRows how many of that input's records were rejected
 * @param firstRecord see {@link KeyShare#firstRecord}
 * @param rejectedBefore the count of the {@link RejectTally}
 */
public record KeyedSpec(
        BranchState branch,
        int step,
        int buckets,
        boolean onPartials,
        @Nullable BranchState other,
        long rejectedRows,
        Packed firstRecord,
        long rejectedBefore,
        @Nullable String mixedAt)
        implements Serializable {

    PlannedStep planned(CompiledJob job) {
        return job.input(branch.input()).steps().steps().get(step);
    }

    Spreading.ByKey spreading(CompiledJob job) {
        return (Spreading.ByKey) Objects.requireNonNull(planned(job).step().spreading());
    }
}
