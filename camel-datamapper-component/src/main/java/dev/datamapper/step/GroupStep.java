package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.Grouping;

/** {@code group}: one record for each distinct key or, when adjacent, for each run of one key. */
record GroupStep(Grouping grouping, boolean adjacent) implements Step {
    @Override
    public Outline output() {
        return grouping.outline();
    }

    @Override
    public Stage start(Stage.Wiring wiring) {
        return adjacent || !grouping.tally().hasKeys()
                ? new AdjacentGroups(grouping, wiring)
                : new KeyedGroups(grouping, wiring);
    }
}
