package dev.datamapper.engine;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.field.Grouping;
import dev.datamapper.field.SingleGroupMemory;
import dev.datamapper.field.Tally;
import dev.datamapper.step.StepContext;
import dev.datamapper.value.Struct;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the output records for the header, the trailer and the message's headers. A refused record leaves no trace. */
final class Summaries {
    private final List<Grouping> groupings;
    private final StepContext context;
    private final Scope scope;
    private final @Nullable Object[][] states;
    private final @Nullable Object[][] shares;
    private final SingleGroupMemory[] memories;
    private long position = 1;

    Summaries(List<Grouping> groupings, StepContext context) {
        this.groupings = groupings;
        this.context = context;
        this.scope = new Scope(context.run());
        this.states = new Object[groupings.size()][];
        this.shares = new Object[groupings.size()][];
        this.memories = new SingleGroupMemory[groupings.size()];
        Arrays.setAll(memories, i -> new SingleGroupMemory(context.workspace()));
        Arrays.setAll(states, i -> groupings.get(i).tally().start());
    }

    /** Works out what a record would add. */
    void prepare(@Nullable Object record, RecordOrigin origin) {
        for (int i = 0; i < states.length; i++) {
            Tally tally = groupings.get(i).tally();
            shares[i] = tally.share(scope.atRecord(record, position, origin));
            if (context.setsAside()) {
                tally.check(states[i], shares[i], scope.conversions());
            }
        }
    }

    /** Adds the record that was prepared last. */
    void commit() {
        position++;
        for (int i = 0; i < states.length; i++) {
            groupings.get(i).tally().add(states[i], shares[i], scope.conversions(), memories[i]);
        }
    }

    @Nullable
    Struct result(@Nullable Grouping grouping) {
        if (grouping == null) {
            return null;
        }
        int index = groupings.indexOf(grouping);
        memories[index].complete(grouping.tally(), states[index], scope.conversions());
        return grouping.result(states[index], context.run());
    }
}
