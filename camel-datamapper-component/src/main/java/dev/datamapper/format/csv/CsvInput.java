package dev.datamapper.format.csv;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One open CSV input, whose start can be looked at before its rows are read.
 *
 * <p>FastCSV's strict parser is much the quicker, but allows no spaces around quotes. An input that can be read again starts
 * with that one, and changes to the lenient one at the first cell that needs it.
 */
final class CsvInput implements RowSource, Closeable {
    private final Input input;
    private final ReadOptions options;
    private final CsvDialect dialect;
    private final Limits limits;
    private final Lookahead start;
    private Reader text;
    private Chunks chunks = Chunks.NONE;
    private String separator = "";
    private int topLines;
    private @Nullable CsvRows rows;
    private boolean isLenient;
    private @Nullable Columns columns;

    CsvInput(Input input, ReadOptions options, Limits limits) throws IOException {
        this.input = input;
        this.options = options;
        this.dialect = CsvDialect.of(options);
        this.limits = limits;
        start = Lookahead.of(Decoding.open(input, options.encoding()));
        text = start;
    }

    String start() {
        return start.start();
    }

    /**
     * To be called before any row is read.
     *
     * @param lines how many lines at the top need not be CSV
     */
    void splitAt(String found, int lines, Chunks offered) throws IOException {
        separator = found;
        topLines = lines;
        isLenient = !canStartOver();
        // Escapes are read ahead of the parser.
        if (dialect.escape() == null
                && input.content() instanceof Input.Bytes
                && offered.suit(start.whole() == null ? Long.MAX_VALUE : start().length())) {
            chunks = offered;
            startOver();
        } else {
            rows = parser(start.whole(), text, topLines, isLenient);
        }
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            return rows().next();
        } catch (CsvRows.NeedsLeniency e) {
            long line = rows().line();
            isLenient = true;
            startOver();
            Row row = rows().next();
            while (row != null && row.line() < line) {
                row = rows().next();
            }
            return row;
        }
    }

    @Override
    public void narrowTo(Columns read) {
        columns = read;
        rows().narrowTo(read);
    }

    @Override
    public boolean canStartOver() {
        return start.whole() != null
                || (input.content() instanceof Input.Bytes bytes
                        ? bytes.repeatable()
                        : ((Input.Text) input.content()).repeatable());
    }

    @Override
    public void startOver() throws IOException {
        String whole = chunks == Chunks.NONE ? start.whole() : null;
        if (whole == null) {
            text.close();
            text = Decoding.open(input, options.encoding(), chunks);
        }
        rows = parser(whole, text, topLines, isLenient);
        if (columns != null) {
            rows.narrowTo(columns);
        }
    }

    @Override
    public void cutIntoChunks(ChunkReader reader) {
        boolean lenient = isLenient;
        rows().countLines();
        chunks.cutBy(
                this,
                new CsvChunks(
                        Decoding.charsetOf(text, options.encoding()),
                        separator,
                        Objects.requireNonNullElse(dialect.quote(), CsvRows.NO_QUOTE),
                        Objects.requireNonNull(columns).width(),
                        (chunk, sink) -> {
                            CsvRows own = parser(null, chunk, 0, lenient);
                            reader.read(own, sink);
                            return new ChunkFormat.Summary(own.line() - 1);
                        }));
    }

    @Override
    public void skipChunks(boolean sparesLast) {
        rows().skipped(chunks.skip(this, rows().nextLine(), sparesLast));
    }

    @Override
    public boolean isNextChunkSound() {
        return chunks.isNextSound(this);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private CsvRows rows() {
        return Objects.requireNonNull(rows);
    }

    private CsvRows parser(@Nullable String whole, Reader from, int lines, boolean lenient) {
        return new CsvRows(whole, from, separator, lines, lenient, TableOptions.of(options), dialect, limits);
    }
}
