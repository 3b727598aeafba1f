package dev.datamapper.format.fixed;

import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.LineChunks;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.table.KeptRows;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.format.table.TableOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The lines of a fixed-width table, cut into cells. */
final class FixedRows implements RowSource {

    private final ReadingPass reading;
    private final TableOptions options;
    private final Charset charset;
    private final TextLines lines;
    private final RowSource kept;
    private final LineCutter cutter;
    private final IntPredicate isRead;

    FixedRows(
            ReadingPass reading,
            TableOptions options,
            Charset charset,
            TextLines lines,
            LineCutter cutter,
            IntPredicate isRead) {
        this(reading, options, charset, lines, new KeptRows(lines, options, reading.sink()), cutter, isRead);
    }

    private FixedRows(
            ReadingPass reading,
            TableOptions options,
            Charset charset,
            TextLines lines,
            RowSource kept,
            LineCutter cutter,
            IntPredicate isRead) {
        this.reading = reading;
        this.options = options;
        this.charset = charset;
        this.lines = lines;
        this.kept = kept;
        this.cutter = cutter;
        this.isRead = isRead;
    }

    @Override
    public @Nullable Row next() throws IOException {
        Row line = kept.next();
        if (line == null) {
            cutter.finish();
            return null;
        }
        Row cells = cutter.cells(line, 0, isRead);
        // The line is a record even if all its text lies between the columns.
        cells.add(Row.UNREAD);
        return cells;
    }

    @Override
    public void cutIntoChunks(ChunkReader reader) {
        if (options.skipLast() > 0) {
            return;
        }
        LineChecks known = cutter.checks().ofChunk();
        reading.chunks().cutBy(this, new LineChunks(charset, (text, sink) -> {
            TextLines own = lines.of(text);
            LineChecks checks = known.ofChunk();
            reader.read(
                    new FixedRows(
                            reading,
                            options,
                            charset,
                            own,
                            KeptRows.ofChunk(own, options, sink),
                            cutter.of(own, checks),
                            isRead),
                    sink);
            return new ChunkFormat.Summary() {
                @Override
                public long lines() {
                    return own.line() - 1;
                }

                @Override
                public void accept(long linesBefore) {
                    cutter.checks().add(checks, linesBefore);
                }
            };
        }));
    }

    @Override
    public void skipChunks() {
        lines.skipped(reading.chunks().skip(this, lines.line() + 1));
    }
}
