package dev.datamapper.format.xlsx;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.format.table.Worksheet;
import dev.datamapper.format.xml.ElementCuts;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.Limits;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet, and its merged cells. */
final class SheetRows implements RowSource, Worksheet, Closeable {
    private final OpenWorkbook book;
    private final OpenWorkbook.Sheet sheet;
    private final boolean trim;
    private final Limits limits;
    private final Chunks chunks;
    private PartBytes bytes;
    private WorkbookPart part;
    private RowParser rows;
    private @Nullable Columns columns;
    private volatile @Nullable MergedRanges merged;

    SheetRows(OpenWorkbook book, OpenWorkbook.Sheet sheet, boolean trim, Limits limits, Chunks chunks)
            throws IOException {
        this.book = book;
        this.sheet = sheet;
        this.trim = trim;
        this.limits = limits;
        this.chunks = chunks;
        open();
    }

    private void open() throws IOException {
        bytes = book.bytesOf(sheet);
        part = new WorkbookPart(sheet.part(), chunks.overUnpacked(bytes), 0, limits);
        rows = new RowParser(book, part, trim, limits);
    }

    @Override
    public @Nullable Row next() throws IOException {
        return rows.next();
    }

    @Override
    public void narrowTo(Columns read) {
        columns = read;
        rows.narrowTo(read);
    }

    @Override
    public boolean canStartOver() {
        return true;
    }

    @Override
    public void startOver() throws IOException {
        part.close();
        open();
        if (columns != null) {
            rows.narrowTo(columns);
        }
    }

    @Override
    public void cutIntoChunks(ChunkReader reader) {
        ElementCuts cuts = rows.hasEnded() ? null : part.cuts(rows.namespaces());
        if (cuts != null) {
            chunks.cutBy(rows.namespaces(), new SheetChunks(book, sheet, cuts, trim, limits, reader));
        }
    }

    @Override
    public void skipChunks(boolean sparesLast) {
        rows.skipped(chunks.skip(rows.namespaces(), rows.latestLine() + 1, sparesLast));
    }

    @Override
    public boolean isNextChunkSound() {
        return chunks.isNextSound(rows.namespaces());
    }

    @Override
    public String name() {
        return sheet.name();
    }

    @Override
    public MergedRanges mergedRanges() throws IOException {
        MergedRanges known = merged;
        if (known == null) {
            known = book.mergedRanges(sheet, bytes);
            merged = known;
        }
        return known;
    }

    @Override
    public Worksheet forChunks() {
        return new Worksheet() {
            @Override
            public String name() {
                return sheet.name();
            }

            @Override
            public MergedRanges mergedRanges() {
                MergedRanges known = merged;
                if (known == null) {
                    throw new NeedsSequence("the merged cells are not known yet");
                }
                return known;
            }
        };
    }

    @Override
    public void close() throws IOException {
        part.close();
    }
}
