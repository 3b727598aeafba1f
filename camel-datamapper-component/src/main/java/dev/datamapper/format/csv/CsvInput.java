package dev.datamapper.format.csv;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.Rows;
import dev.datamapper.problem.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One open CSV input, whose start can be looked at before its rows are read. */
final class CsvInput implements Closeable {
    private final Input input;
    private final ReadOptions options;
    private final Limits limits;
    private Lookahead text;

    CsvInput(Input input, ReadOptions options, Limits limits) throws IOException {
        this.input = input;
        this.options = options;
        this.limits = limits;
        text = Lookahead.of(Decoding.open(input, options.encoding()));
    }

    String start() {
        return text.start();
    }

    /** @param topLines how many lines at the top need not be CSV */
    Rows rows(String separator, int topLines) {
        Function<Lookahead, Rows> parse =
                from -> new CsvRows(from.whole(), from, separator, topLines, options.table(), limits);
        return new Rows() {
            private Rows rows = parse.apply(text);

            @Override
            public @Nullable Row next() throws IOException {
                return rows.next();
            }

            @Override
            public void narrowTo(Columns columns) {
                rows.narrowTo(columns);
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
                if (text.whole() == null) {
                    text.close();
                    text = Lookahead.of(Decoding.open(input, options.encoding()));
                }
                rows = parse.apply(text);
            }
        };
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
