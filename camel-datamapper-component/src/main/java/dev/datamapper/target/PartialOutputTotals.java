package dev.datamapper.target;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.problem.ValueException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the output records of one partition for the header, the trailer and the message's headers. */
public final class PartialOutputTotals {
    private final List<GroupAggregator> aggregators;
    private final @Nullable Object[][] states;
    private final Scope scope;
    private final GroupMemory memory;
    private long position;
    private boolean failed;

    public PartialOutputTotals(TargetPlan target, RunContext run, GroupMemory memory) {
        this.memory = memory;
        this.aggregators =
                target.summaries().stream().map(GroupFields::aggregator).toList();
        this.states = aggregators.stream().map(GroupAggregator::start).toArray(Object[][]::new);
        this.scope = new Scope(run);
    }

    public void add(@Nullable Object record, RecordOrigin origin) {
        scope.atRecord(record, ++position, origin);
        try {
            for (int i = 0; i < states.length && !failed; i++) {
                GroupAggregator aggregator = aggregators.get(i);
                aggregator.add(states[i], aggregator.contribution(scope), scope.conversions(), memory);
            }
        } catch (ValueException reportedWhenTheTargetMeetsIt) {
            failed = true;
        }
    }

    /** For {@link RecordOutput#mergeTotals}; null where the records must be added up one by one. */
    public Object @Nullable [] partial() {
        if (failed) {
            return null;
        }
        Object[] partials = new Object[states.length];
        Arrays.setAll(partials, i -> aggregators.get(i).partial(states[i], scope));
        return partials;
    }
}
