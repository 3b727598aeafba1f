package dev.datamapper.spark.driver;

import dev.datamapper.spark.task.Collector;
import dev.datamapper.spark.task.Retry;
import dev.datamapper.step.RunningStep;
import java.io.IOException;

/** A {@code sort} on the cluster. */
record SpreadSort(SpreadBranch spread, int index, Gathering gathering) implements Collector.Completion {

    @Override
    public void complete() throws IOException {
        Collector collector = gathering.collector;
        if (collector.isOutdated()) {
            throw new Retry(Retry.Without.SPREAD_STEPS);
        }
        RunningStep.Counts counts = collector.counts();
        collector.count(new RunningStep.Counts(counts.step(), 0, counts.in() - counts.rejected(), 0, 0, 0, 0));
        spread.rejectOrder.endBlockingStep();
        RangeShuffle.sortInto(spread, gathering.pieces(), spread.stageFrom(index + 1));
    }
}
