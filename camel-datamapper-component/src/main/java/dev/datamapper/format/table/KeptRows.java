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
    private final int skipFirst;
    private final int skipLast;

    /** Whether enough rows are known to follow those held. */
    private boolean releasing;

    private long filledRows;
    private long latestLine;

    /** After starting over, what is left out above this line has been told. */
    private long toldUpTo;

    /** @param sink is told what was left out */
    public KeptRows(RowSource source, TableOptions options, ElementSink sink) {
        this(source, options, sink, options.skipFirst(), options.skipLast());
    }

    private KeptRows(RowSource source, TableOptions options, ElementSink sink, int skipFirst, int skipLast) {
        this.source = source;
        this.options = options;
        this.sink = sink;
        this.skipFirst = skipFirst;
        this.skipLast = skipLast;
    }

    @Override
    public @Nullable Row next() throws IOException {
        while (true) {
            Row row = skipLast == 0 ? nextBelowTop() : nextAboveEnd();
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
        releasing = false;
        toldUpTo = latestLine;
        latestLine = 0;
    }

    /** A chunk lies below all that {@code skipFirst} leaves out. It is sound only with as many rows as {@code skipLast} does. */
    @Override
    public void cutIntoChunks(ChunkReader reader) {
        source.cutIntoChunks(new ChunkReader() {
            @Override
            public @Nullable Object read(RowSource rows, ElementSink chunkSink) throws IOException {
                KeptRows kept = new KeptRows(rows, options, chunkSink, 0, 0);
                Object findings = reader.read(kept, chunkSink);
                if (kept.afterGap || kept.filledRows < skipLast) {
                    throw new NeedsSequence("the chunk ends in an empty row, or has too few");
                }
                return findings;
            }

            @Override
            public boolean follows(Object findings) {
                return reader.follows(findings);
            }

            @Override
            public void accept(Object findings, long linesBefore) {
                reader.accept(findings, linesBefore);
            }
        });
    }

    /** Rows that are held must be given out first, and so it is asked again after each. */
    @Override
    public void skipChunks(boolean sparesLast) {
        if (afterGap) {
            return;
        }
        if (held.isEmpty()) {
            releasing = false;
            source.skipChunks(sparesLast || skipLast > 0);
        } else {
            releasing = source.isNextChunkSound();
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
                filledRows += empty ? 0 : 1;
                afterGap = empty || (afterGap && row.isComment());
                return row;
            }
        }
        return null;
    }

    private @Nullable Row nextAboveEnd() throws IOException {
        releasing &= !held.isEmpty();
        while (!releasing && filledHeld <= skipLast && held.size() <= skipLast + MAX_EMPTY_HELD) {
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
