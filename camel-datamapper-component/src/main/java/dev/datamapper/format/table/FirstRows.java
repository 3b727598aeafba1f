package dev.datamapper.format.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first rows of a table, among which its header is looked for. */
public final class FirstRows {
    public static final int MAX_ROWS = 50;

    /** In characters, with one for each cell. */
    private static final int MAX_SIZE = 2_000_000;

    private final TableOptions.HeaderPlace place;
    private final @Nullable Worksheet sheet;
    private List<Row> rows = new ArrayList<>();
    private long size;
    private int rowsAboveHeader;
    private int titlesNotKept;

    public FirstRows(TableOptions.HeaderPlace place, @Nullable Worksheet sheet) {
        this.place = place;
        this.sheet = sheet;
    }

    /** Takes this many rows, beside those above a stated header line. Those taken stay when the source fails. */
    public FirstRows fill(RowSource source, int count) throws IOException {
        while (rows.size() - rowsAboveHeader < count && (size < MAX_SIZE || !holdsHeader())) {
            Row row = source.next();
            if (row == null) {
                break;
            }
            boolean isTitle = row.line() < place.line();
            if (isTitle && size >= MAX_SIZE) {
                titlesNotKept++;
            } else {
                rows.add(row.copy());
                rowsAboveHeader += isTitle ? 1 : 0;
                size += row.textLength() + row.size();
            }
        }
        return this;
    }

    public List<Row> rows() {
        return rows;
    }

    /** Forgets a row that proved to belong to the heading. */
    void dropTitle(int index) {
        // A header holds a view of the list as it was.
        rows = new ArrayList<>(rows);
        rows.remove(index);
        titlesNotKept++;
    }

    @Nullable
    Worksheet sheet() {
        return sheet;
    }

    /** The rows above a stated header line that were too many to keep, and those dropped since. */
    int titlesNotKept() {
        return titlesNotKept;
    }

    private boolean holdsHeader() {
        return rows.size() - rowsAboveHeader >= place.rows();
    }
}
