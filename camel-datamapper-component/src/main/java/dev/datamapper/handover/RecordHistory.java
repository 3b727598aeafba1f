package dev.datamapper.handover;

import dev.datamapper.snapshot.OutputTrail;
import dev.datamapper.step.RejectTally;
import dev.datamapper.value.Struct;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code changes} step at one endpoint must know of the rejects at others.
 *
 * @param rejects those of all the mappings so far
 * @param trail null unless the records come from the changes of a snapshot
 * @param part the index of the one record of the output that the body now is; negative where it is not
 * @param blank where no changes are left, the fields that they would have had
 */
public record RecordHistory(
        RejectTally rejects,
        @Nullable OutputTrail trail,
        long part,
        @Nullable Struct blank) {
    public static final RecordHistory NONE = new RecordHistory(RejectTally.NONE, null, -1, null);

    public boolean isEmpty() {
        return trail == null && rejects.count() == 0 && blank == null;
    }

    public RecordHistory ofPart(long index) {
        return new RecordHistory(rejects, trail, index, null);
    }
}
