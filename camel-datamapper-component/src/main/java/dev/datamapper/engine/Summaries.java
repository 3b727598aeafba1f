package dev.datamapper.engine;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.field.Grouping;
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
    private long position = 1;

    Summaries(List<Grouping> groupings, StepContext context) {
        this.groupings = groupings;
        this.context = context;
        this.scope = new Scope(context.run());
        this.states = new Object[groupings.size()][];
        this.shares = new Object[groupings.size()][];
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
            groupings.get(i).tally().add(states[i], shares[i], scope.conversions());
        }
    }

    @Nullable
    Struct result(@Nullable Grouping grouping) {
        return grouping == null ? null : grouping.result(states[groupings.indexOf(grouping)], context.run());
    }
}
