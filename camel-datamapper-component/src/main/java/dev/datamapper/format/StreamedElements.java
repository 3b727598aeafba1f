package dev.datamapper.format;

import dev.datamapper.spill.HeapSizes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The elements of one list on their way to the sink, as {@link FormatReader#read} describes. */
public final class StreamedElements {
    private final Selection place;
    private final ElementSink sink;
    private final ReaderMemory weight;
    private final long weightBefore;
    private final @Nullable List<@Nullable Object> kept;

    /** @param place where it does not stream, the elements are just collected */
    public StreamedElements(Selection place, ElementSink sink, ReaderMemory weight) {
        this.weight = weight;
        this.weightBefore = weight.mark();
        this.place = place;
        this.sink = sink;
        kept = place.kept() || !place.streams() ? new ArrayList<>() : null;
    }

    /** Streams a value that stands in place of a list, and gives what its parent holds. */
    public static @Nullable Object ofOne(Selection place, ElementSink sink, @Nullable Object value, long line) {
        if (value == null) {
            return null;
        }
        sink.accept(place, value, line);
        return place.kept() ? value : List.of();
    }

    /** Whether nothing stays of the elements once they have gone to the sink. */
    public boolean onlyStream() {
        return kept == null;
    }

    /** Whether a list within this one streams its own elements rather than being one. */
    public boolean streamsInnerLists() {
        return place.streams() && place.leadsToStream();
    }

    public void add(@Nullable Object element, long line) {
        if (place.streams()) {
            sink.accept(place, element, line);
        }
        keep(element);
    }

    /** Adds what is left of an inner list that has streamed its own elements. */
    public void keep(@Nullable Object element) {
        if (kept != null) {
            weight.add(HeapSizes.MEMBER);
            kept.add(element);
        } else {
            weight.releaseTo(weightBefore);
        }
    }

    /** What the parent holds. */
    public List<@Nullable Object> remainder() {
        return kept != null ? kept : List.of();
    }
}
