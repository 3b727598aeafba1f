package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.aggregate.UncountedMemory;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.Group;
import org.jspecify.annotations.Nullable;

/** Groups records that follow each other. Without keys that is all of them, and the group exists even when there are none. */
class AdjacentGroups extends RunningGroup {
    @Nullable
    Group current;

    AdjacentGroups(GroupFields grouping, Wiring wiring) {
        super(grouping, wiring);
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] contribution = aggregator.contribution(record);

        Group previous = current;
        if (previous != null && aggregator.key().same(previous.state(), contribution)) {
            join(previous, contribution, memory);
            return;
        }
        // The memory is still the previous group's, and a first contribution holds no more than its record did.
        current = open(contribution, record.position(), record.origin(), UncountedMemory.OF_ONE_RECORD);

        if (previous != null) {
            give(previous);
        }
    }

    @Override
    protected @Nullable RecordOrigin groupOf(Scope record) {
        return current == null ? null : current.origin();
    }

    @Override
    protected @Nullable Group find(PartialGroup partial) {
        return current;
    }

    @Override
    protected void keep(Group group, int hash) {
        current = group;
    }

    @Override
    protected GroupMemory openMemory() {
        return memory;
    }

    @Override
    protected void flush() {
        if (current != null) {
            give(current);
        } else if (!aggregator.hasKeys()) {
            added++;
            give(new Group(aggregator.start(), 0, RecordOrigin.NONE));
        }
    }
}
