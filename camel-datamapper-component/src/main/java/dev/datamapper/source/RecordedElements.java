package dev.datamapper.source;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.InputPart;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.spill.HeapSizes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a reader has told, kept to be told again. As a part of an input, it leaves all the mapping to the run's own thread. */
final class RecordedElements implements ElementSink, InputPart {
    private record Malformed(String reason) {}

    private record RowsLeftOut(LeftOut kind, long rows) {}

    private final ElementSink run;
    private final long maxBytes;
    private final List<Object> kinds = new ArrayList<>();
    private final List<@Nullable Object> elements = new ArrayList<>();
    private long[] lines = new long[64];
    private long bytes;

    RecordedElements(ElementSink run, long maxBytes) {
        this.run = run;
        this.maxBytes = maxBytes;
    }

    /** Roughly the heap that it takes. */
    long bytes() {
        return bytes;
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        add(place, element, line);
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        add(new Malformed(reason), found, line);
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        add(new RowsLeftOut(kind, rows), null, 0);
    }

    @Override
    public <T> T fill(Reading<T> reading) throws IOException {
        return reading.into(this);
    }

    @Override
    public boolean merge(long linesBefore) {
        tell(run, linesBefore);
        return true;
    }

    void tell(ElementSink sink, long linesBefore) {
        for (int index = 0; index < kinds.size(); index++) {
            Object kind = kinds.get(index);
            long line = lines[index] == 0 ? 0 : linesBefore + lines[index];
            if (kind instanceof Selection place) {
                sink.accept(place, elements.get(index), line);
            } else if (kind instanceof Malformed row) {
                sink.malformed(elements.get(index), line, row.reason());
            } else if (kind instanceof RowsLeftOut rows) {
                sink.leftOut(rows.kind(), rows.rows());
            }
        }
    }

    private void add(Object kind, @Nullable Object element, long line) {
        bytes += 4L * HeapSizes.MEMBER + HeapSizes.estimate(element);
        if (bytes > maxBytes) {
            throw NeedsSequence.tooLarge();
        }
        if (kinds.size() == lines.length) {
            lines = Arrays.copyOf(lines, lines.length * 2);
        }
        lines[kinds.size()] = line;
        kinds.add(kind);
        elements.add(element);
    }
}
