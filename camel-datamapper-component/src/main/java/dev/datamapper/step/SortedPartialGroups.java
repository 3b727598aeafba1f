package dev.datamapper.step;

import dev.datamapper.expression.Scope;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.Group;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.ValueException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes groups of what {@link GroupCombiner}s gave, when those of one key follow each other. */
final class SortedPartialGroups extends AdjacentGroups {

    SortedPartialGroups(GroupFields grouping, Wiring wiring) {
        super(grouping, wiring);
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] partial = (Object[]) Objects.requireNonNull(record.current());
        Group open = current;
        try {
            if (open != null && aggregator.key().same(open.state(), partial)) {
                aggregator.checkPartial(open.state(), partial, record.conversions());
                aggregator.add(open.state(), partial, record.conversions(), memory);
                merged++;
                return;
            }
            flush();
            aggregator.checkPartial(null, partial, record.conversions());
            current = open(partial, record.position(), record.origin(), memory);
        } catch (ValueException e) {
            throw new NeedsSequence("the partial totals of a group do not add up as its records might");
        }
    }

    /** The one group without keys belongs to the share that has its records. */
    @Override
    protected void flush() {
        if (current != null) {
            give(current);
        }
    }
}
