package dev.datamapper.format.csv;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Function;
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
    private final Limits limits;
    private Lookahead text;
    private Function<Boolean, RowSource> parser = lenient -> () -> null;
    private RowSource rows = () -> null;
    private boolean isLenient;
    private @Nullable Columns columns;
    private long given;

    CsvInput(Input input, ReadOptions options, Limits limits) throws IOException {
        this.input = input;
        this.options = options;
        this.limits = limits;
        text = Lookahead.of(Decoding.open(input, options.encoding()));
    }

    String start() {
        return text.start();
    }

    /**
     * To be called before any row is read.
     *
     * @param topLines how many lines at the top need not be CSV
     */
    void splitAt(String separator, int topLines) {
        parser = lenient -> new CsvRows(
                text.whole(),
                text,
                separator,
                topLines,
                lenient,
                TableOptions.of(options),
                CsvDialect.of(options),
                limits);
        isLenient = !canStartOver();
        rows = parser.apply(isLenient);
    }

    @Override
    public @Nullable Row next() throws IOException {
        Row row;
        try {
            row = rows.next();
        } catch (CsvRows.NeedsLeniency e) {
            isLenient = true;
            reopen();
            for (long passed = 0; passed < given; passed++) {
                rows.next();
            }
            row = rows.next();
        }
        given++;
        return row;
    }

    @Override
    public void narrowTo(Columns read) {
        columns = read;
        rows.narrowTo(read);
    }

    @Override
    public boolean canStartOver() {
        return text.whole() != null
                || (input.content() instanceof Input.Bytes bytes
                        ? bytes.repeatable()
                        : ((Input.Text) input.content()).repeatable());
    }

    @Override
    public void startOver() throws IOException {
        given = 0;
        reopen();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private void reopen() throws IOException {
        if (text.whole() == null) {
            text.close();
            text = Lookahead.of(Decoding.open(input, options.encoding()));
        }
        rows = parser.apply(isLenient);
        if (columns != null) {
            rows.narrowTo(columns);
        }
    }
}
