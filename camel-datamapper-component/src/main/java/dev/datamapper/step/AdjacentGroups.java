package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.field.Group;
import dev.datamapper.field.Grouping;
import org.jspecify.annotations.Nullable;

/** Groups records that follow each other. Without keys that is all of them, and the group exists even when there are none. */
final class AdjacentGroups extends GroupStage {
    private @Nullable Group current;

    AdjacentGroups(Grouping grouping, Wiring wiring) {
        super(grouping, wiring);
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] share = tally.share(record);

        Group previous = current;
        if (previous != null && tally.sameKey(previous.state(), share)) {
            join(previous, share, memory);
            return;
        }
        // The memory is still the previous group's, and a first share holds no more than its record did.
        current = open(share, record.position(), record.origin(), GroupMemory.UNCOUNTED);

        if (previous != null) {
            give(previous);
        }
    }

    @Override
    protected void flush() {
        if (current != null) {
            give(current);
        } else if (!tally.hasKeys()) {
            added++;
            give(new Group(tally.start(), 0, RecordOrigin.NONE));
        }
    }
}
