package dev.datamapper.format.xlsx;

import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.format.xml.ElementCuts;
import dev.datamapper.problem.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Objects;

/** Cuts the XML of a sheet between rows. Unlike the lines of a text, rows know their numbers. */
final class SheetChunks implements ChunkFormat {
    private record Findings(long firstLine, Object ofTable) {}

    private final OpenWorkbook book;
    private final OpenWorkbook.Sheet sheet;
    private final ElementCuts cuts;
    private final boolean trim;
    private final Limits limits;
    private final RowSource.ChunkReader reader;

    SheetChunks(
            OpenWorkbook book,
            OpenWorkbook.Sheet sheet,
            ElementCuts cuts,
            boolean trim,
            Limits limits,
            RowSource.ChunkReader reader) {
        this.book = book;
        this.sheet = sheet;
        this.cuts = cuts;
        this.trim = trim;
        this.limits = limits;
        this.reader = reader;
    }

    @Override
    public int lastCut(byte[] bytes, int length) {
        return cuts.lastCut(bytes, length);
    }

    @Override
    public Summary read(byte[] bytes, int length, ElementSink sink) throws IOException {
        try (WorkbookPart part = new WorkbookPart(
                sheet.part(),
                new ByteArrayInputStream(cuts.enclosed(bytes, length)),
                RowParser.ROW_DEPTH - 2,
                limits)) {
            RowParser rows = new RowParser(book, part, trim, limits);
            Object ofTable = Objects.requireNonNull(reader.read(rows, sink));
            return new Summary(rows.latestLine() - rows.firstLine() + 1, new Findings(rows.firstLine(), ofTable));
        }
    }

    /** After a gap, the first row might be a note or the header of another table. */
    @Override
    public boolean follows(Summary chunk, long linesBefore) {
        return findingsOf(chunk).firstLine() == linesBefore + 1
                && reader.follows(findingsOf(chunk).ofTable());
    }

    @Override
    public long lineOffset(long linesBefore) {
        return 0;
    }

    @Override
    public void accept(Summary chunk, long linesBefore) {
        reader.accept(findingsOf(chunk).ofTable(), linesBefore);
    }

    private static Findings findingsOf(Summary chunk) {
        return (Findings) Objects.requireNonNull(chunk.findings());
    }
}
