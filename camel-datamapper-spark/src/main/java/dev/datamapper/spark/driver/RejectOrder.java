package dev.datamapper.spark.driver;

import dev.datamapper.run.Distribution;
import dev.datamapper.spark.task.Retry;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepTraits;
import java.util.Objects;
import org.roaringbitmap.longlong.Roaring64Bitmap;

/**
 * Rejects stand in the order of their source records, and those of one source record as they happened. One machine takes each
 * element of a flattened record through all steps before the next, while a cluster takes all through one pass before the next.
 * So a source record with rejects in two such passes is a reason to start again.
 */
final class RejectOrder {
    private final Roaring64Bitmap earlier = new Roaring64Bitmap();
    private final Roaring64Bitmap current = new Roaring64Bitmap();

    RejectOrder(Distribution.Branch branch, StepChain chain) {
        if (chain.steps().stream().anyMatch(step -> step.traits().records() == StepTraits.Records.EXPANDED)) {
            branch.rejects().observe(error -> {
                String input = error.source() == null ? null : error.source().input();
                if (error.record() > 0 && Objects.equals(input, branch.name())) {
                    note(error.record());
                }
            });
        }
    }

    private void note(long record) {
        if (earlier.contains(record)) {
            throw new Retry(Retry.Without.SPREAD_STEPS);
        }
        current.addLong(record);
    }

    void endPass() {
        earlier.or(current);
        current.clear();
    }

    /** What follows comes later on one machine too. */
    void endBlockingStep() {
        earlier.clear();
        current.clear();
    }
}
