package dev.datamapper.format.table;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.parallel.NeedsSequence;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The rows that are not empty, nor left out by {@code skipFirst}, {@code skipLast} or {@code comment}. */
public final class KeptRows implements RowSource {
    private static final int MAX_EMPTY_HELD = 1_000;

    private final RowSource source;
    private final TableOptions options;
    private final ElementSink sink;
    private final Deque<Row> held = new ArrayDeque<>(0);
    private int filledHeld;
    private boolean afterGap;
    private long skipFirst;
    private long latestLine;

    /** After starting over, what is left out above this line has been told. */
    private long toldUpTo;

    /** @param sink is told what was left out */
    public KeptRows(RowSource source, TableOptions options, ElementSink sink) {
        this.source = source;
        this.options = options;
        this.sink = sink;
        this.skipFirst = options.skipFirst();
    }

    @Override
    public @Nullable Row next() throws IOException {
        while (true) {
            Row row = options.skipLast() == 0 ? nextBelowTop() : nextAboveEnd();
            if (row == null || !row.isComment()) {
                latestLine = row == null ? Long.MAX_VALUE : row.line();
                return row;
            }
            leftOut(LeftOut.COMMENT, 1);
        }
    }

    @Override
    public void narrowTo(Columns columns) {
        source.narrowTo(columns);
    }

    @Override
    public boolean canStartOver() {
        return source.canStartOver();
    }

    @Override
    public void startOver() throws IOException {
        source.startOver();
        held.clear();
        filledHeld = 0;
        afterGap = false;
        toldUpTo = latestLine;
        latestLine = 0;
    }

    /** The rows of a chunk, which lies below all that {@code skipFirst} leaves out. */
    public static KeptRows ofChunk(RowSource source, TableOptions options, ElementSink sink) {
        KeptRows rows = new KeptRows(source, options, sink);
        rows.skipFirst = 0;
        return rows;
    }

    @Override
    public void cutIntoChunks(ChunkReader reader) {
        if (options.skipLast() > 0) {
            return;
        }
        source.cutIntoChunks((rows, chunkSink) -> {
            KeptRows kept = ofChunk(rows, options, chunkSink);
            reader.read(kept, chunkSink);
            if (kept.afterGap) {
                throw new NeedsSequence("the chunk ends in an empty row");
            }
        });
    }

    @Override
    public void skipChunks() {
        if (!afterGap) {
            source.skipChunks();
        }
    }

    private void leftOut(LeftOut kind, long rows) {
        if (latestLine >= toldUpTo) {
            sink.leftOut(kind, rows);
        }
    }

    private @Nullable Row nextBelowTop() throws IOException {
        for (Row row = source.next(); row != null; row = source.next()) {
            boolean empty = isEmpty(row);
            if (row.line() <= skipFirst) {
                if (!empty) {
                    leftOut(LeftOut.SKIPPED, 1);
                }
            } else if (empty && !row.isQuotedNothing()) {
                afterGap = true;
            } else {
                if (afterGap) {
                    row.markAfterGap();
                }
                afterGap = empty || (afterGap && row.isComment());
                return row;
            }
        }
        return null;
    }

    private @Nullable Row nextAboveEnd() throws IOException {
        while (filledHeld <= options.skipLast() && held.size() <= options.skipLast() + MAX_EMPTY_HELD) {
            Row row = nextBelowTop();
            if (row == null) {
                return lastOfHeld();
            }
            held.add(row.copy());
            filledHeld += isEmpty(row) ? 0 : 1;
        }
        filledHeld -= isEmpty(held.element()) ? 0 : 1;
        return held.remove();
    }

    private boolean isEmpty(Row row) {
        return row.span() == 0 && !options.verbatim();
    }

    /** Empty values above the skipped rows are still the table's. */
    private @Nullable Row lastOfHeld() {
        if (!held.isEmpty() && isEmpty(held.element())) {
            return held.remove();
        } else if (filledHeld > 0) {
            leftOut(LeftOut.SKIPPED, filledHeld);
        }
        filledHeld = 0;
        held.clear();
        return null;
    }
}
