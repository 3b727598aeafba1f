package dev.datamapper.field;

import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.value.Struct;
import org.jspecify.annotations.Nullable;

/** The compiled fields of a group: what is added up, and the record that is made of it. */
public record GroupFields(GroupAggregator aggregator, FieldSet output) {
    public Outline.Made outline() {
        return output.outline();
    }

    public Struct result(@Nullable Object[] state, RunContext run) {
        return output.evaluate(aggregator.results(state, run));
    }
}
