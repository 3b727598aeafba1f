package dev.datamapper.format.fixed;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import java.io.IOException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The lines of a fixed-width table, cut into cells. */
final class FixedRows implements RowSource {
    private final RowSource lines;
    private final LineCutter cutter;
    private final IntPredicate isRead;
    private final boolean endsInput;

    FixedRows(RowSource lines, LineCutter cutter, IntPredicate isRead) {
        this(lines, cutter, isRead, true);
    }

    private FixedRows(RowSource lines, LineCutter cutter, IntPredicate isRead, boolean endsInput) {
        this.lines = lines;
        this.cutter = cutter;
        this.isRead = isRead;
        this.endsInput = endsInput;
    }

    @Override
    public @Nullable Row next() throws IOException {
        Row line = lines.next();
        if (line == null) {
            if (endsInput) {
                cutter.finish();
            }
            return null;
        }
        Row cells = cutter.cells(line, 0, isRead);
        // The line is a record even if all its text lies between the columns.
        cells.add(Row.UNREAD);
        return cells;
    }

    @Override
    public void cutIntoChunks(ChunkReader reader) {
        LineChecks known = cutter.checks().ofChunk();
        lines.cutIntoChunks(new ChunkReader() {
            @Override
            public Object read(RowSource rows, ElementSink sink) throws IOException {
                LineChecks checks = known.ofChunk();
                reader.read(new FixedRows(rows, cutter.ofChunk(checks), isRead, false), sink);
                return checks.findings();
            }

            @Override
            public void accept(Object findings, long linesBefore) {
                cutter.checks().add(findings, linesBefore);
            }
        });
    }

    @Override
    public void skipChunks(boolean sparesLast) {
        lines.skipChunks(sparesLast);
    }
}
