package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.GroupFields;

/** {@code group}: one record for each distinct key or, when adjacent, for each run of one key. */
record GroupStep(GroupFields grouping, boolean adjacent) implements Step {
    @Override
    public Outline output() {
        return grouping.outline();
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return adjacent || !grouping.aggregator().hasKeys()
                ? new AdjacentGroups(grouping, wiring)
                : new KeyedGroups(grouping, wiring);
    }
}
