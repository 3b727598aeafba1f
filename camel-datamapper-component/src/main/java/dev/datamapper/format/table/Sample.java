package dev.datamapper.format.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The first rows of a table, among which its header is looked for. */
public final class Sample {
    public static final int MAX_ROWS = 50;
    private static final int MAX_CHARACTERS = 2_000_000;

    private final List<Row> rows = new ArrayList<>();
    private long characters;

    public static Sample of(Rows source) throws IOException {
        Sample sample = new Sample();
        sample.fill(source, MAX_ROWS);
        return sample;
    }

    /** Takes rows until it has this many. Those taken stay when the source fails. */
    public void fill(Rows source, int count) throws IOException {
        while (rows.size() < count && characters < MAX_CHARACTERS) {
            Row row = source.next();
            if (row == null) {
                return;
            }
            if (row.span() > 0 || row.isQuotedNothing()) {
                rows.add(row.copy());
                characters += row.textLength();
            }
        }
    }

    public List<Row> rows() {
        return rows;
    }
}
