package dev.datamapper.target;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.grouping.SingleGroupMemory;
import dev.datamapper.step.StepContext;
import dev.datamapper.value.Struct;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the output records for the header, the trailer and the message's headers. A refused record leaves no trace. */
final class OutputTotals {
    private final List<GroupFields> groupings;
    private final StepContext context;
    private final Scope scope;
    private final @Nullable Object[][] states;
    private final @Nullable Object[][] contributions;
    private final SingleGroupMemory[] memories;
    private long position = 1;

    OutputTotals(List<GroupFields> groupings, StepContext context) {
        this.groupings = groupings;
        this.context = context;
        this.scope = new Scope(context.run());
        this.states = new Object[groupings.size()][];
        this.contributions = new Object[groupings.size()][];
        this.memories = new SingleGroupMemory[groupings.size()];
        Arrays.setAll(memories, i -> new SingleGroupMemory(context.workspace()));
        Arrays.setAll(states, i -> groupings.get(i).aggregator().start());
    }

    /** Works out what a record would add. */
    void prepare(@Nullable Object record, RecordOrigin origin) {
        for (int i = 0; i < states.length; i++) {
            GroupAggregator aggregator = groupings.get(i).aggregator();
            contributions[i] = aggregator.contribution(scope.atRecord(record, position, origin));
            if (context.keepsRejects()) {
                aggregator.check(states[i], contributions[i], scope.conversions());
            }
        }
    }

    /** Adds the record that was prepared last. */
    void commit() {
        position++;
        for (int i = 0; i < states.length; i++) {
            groupings.get(i).aggregator().add(states[i], contributions[i], scope.conversions(), memories[i]);
        }
    }

    @Nullable
    Struct result(@Nullable GroupFields grouping) {
        if (grouping == null) {
            return null;
        }
        int index = groupings.indexOf(grouping);
        memories[index].complete(grouping.aggregator(), states[index], scope.conversions());
        return grouping.result(states[index], context.run());
    }
}
