package dev.datamapper.source;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.Sizes;
import org.jspecify.annotations.Nullable;

/**
 * Weighs the records that one pass keeps for {@code $document}, {@code $parent} or a check, and refuses them before they
 * fill the heap.
 */
final class KeptRecords {
    /** More than a group's record may take, since these are neither copied nor written. */
    private static final long MAX_BYTES = MemoryBudget.usableHeap() / 4 * 3;

    private final SourcePlan source;
    private final int recordStream;
    private long bytes;

    KeptRecords(SourcePlan source) {
        this.source = source;
        this.recordStream = source.reads.recordPath.size();
    }

    void weigh(Selection place, @Nullable Object element) {
        if (place.stream() < recordStream && !place.kept()) {
            // The records go with the element that held them.
            bytes = 0;
        } else if (place.stream() == recordStream && place.kept()) {
            if (bytes > MAX_BYTES) {
                throw source.error(
                        source.reads.position(),
                        "what the mapping reads of all records at once, through $document, $parent or a check, needs more"
                                + " than " + (MAX_BYTES >> 20) + " MB, which this heap cannot spare: add it up with"
                                + " group or in a trailer, or give Java more memory with -Xmx");
            }
            bytes += Sizes.estimate(element);
        }
    }

    /** For a first pass, in which the records stream only to be weighed. */
    ElementSink before(ElementSink parentElements) {
        return new ElementSink() {
            @Override
            public void accept(Selection place, @Nullable Object element, long line) {
                weigh(place, element);
                if (place.stream() < recordStream) {
                    parentElements.accept(place, element, line);
                }
            }

            @Override
            public void malformed(@Nullable Object found, long line, String reason) {
                parentElements.malformed(found, line, reason);
            }
        };
    }
}
