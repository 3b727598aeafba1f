package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import java.util.List;
import java.util.stream.Stream;

/**
 * Steps of which each takes the records of the one before.
 *
 * @param output what is known of the records that leave it
 */
public record StepChain(List<PlannedStep> steps, Outline output) {
    /** Whether each record that enters gives one, unless it is rejected. */
    public boolean keepsCount() {
        return steps.stream().allMatch(step -> step.traits().keepsCount());
    }

    public StepChain first(int count) {
        return count == steps.size()
                ? this
                : new StepChain(steps.subList(0, count), steps.get(count).input());
    }

    public StepChain then(StepChain later) {
        return new StepChain(Stream.concat(steps.stream(), later.steps.stream()).toList(), later.output);
    }

    public boolean combinesRecords() {
        return steps.stream().anyMatch(step -> step.traits().combinesRecords());
    }

    /**
     * How many of the first steps a partition can run. The others need the records of all partitions, in their order.
     *
     * @param parameters the names of those that the mapping declares
     */
    public int stepsInPartitions(List<String> parameters) {
        int count = 0;
        for (PlannedStep step : steps) {
            boolean standsAlone = step.traits().flow() == StepTraits.Flow.PER_RECORD
                    || step.step().merges();
            if (!standsAlone || step.reads().dependsOnOrder()) {
                break;
            }
            count++;
            if (step.traits().combinesRecords() || step.step().holdsRecordsInPartition()) {
                break;
            }
        }
        for (int i = count - 1; i >= 0; i--) {
            // Calls on one parameter take turns, record by record, so they all run on one side of the merge.
            List<PlannedStep> later = steps.subList(count, steps.size());
            boolean shares = parameters.stream()
                    .filter(steps.get(i).step()::changesParameter)
                    .anyMatch(
                            name -> later.stream().anyMatch(step -> step.step().changesParameter(name)));
            count = shares ? i : count;
        }
        return count;
    }
}
