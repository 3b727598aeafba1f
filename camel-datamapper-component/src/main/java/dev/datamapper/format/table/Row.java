package dev.datamapper.format.table;

import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one row. A reader fills the same object again for each row.
 *
 * <p>An empty cell is null, or {@code ''} where it was written as two quotes.
 */
public final class Row {
    /** Stands for a cell that is not empty and that nobody reads. */
    public static final Object UNREAD = new Object();

    /** A cell that has no value to give, such as a spreadsheet's {@code #DIV/0!}. */
    public record Fault(String shown, String reason) {}

    private @Nullable Object[] cells;
    private int size;
    private long line;
    private boolean bare;

    public Row() {
        this(new Object[16], 0, 0);
    }

    private Row(@Nullable Object[] cells, int size, long line) {
        this.cells = cells;
        this.size = size;
        this.line = line;
    }

    /** Empties the row, for the one that starts on this line. */
    public void start(long startLine) {
        line = startLine;
        size = 0;
    }

    public void add(@Nullable Object cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, size * 2 + 1);
        }
        cells[size++] = cell;
    }

    /** Says whether it comes from a file that could quote its cells, and has quoted none. */
    public void setBare(boolean value) {
        bare = value;
    }

    boolean isBare() {
        return bare;
    }

    public int size() {
        return size;
    }

    public long line() {
        return line;
    }

    /** Null beyond the row's end. */
    public @Nullable Object cell(int index) {
        return index < size ? cells[index] : null;
    }

    public boolean isFilled(int index) {
        Object cell = cell(index);
        return cell != null && !(cell instanceof String text && text.isEmpty());
    }

    /** The number of cells up to the last that is not empty. */
    public int span() {
        int span = size;
        while (span > 0 && !isFilled(span - 1)) {
            span--;
        }
        return span;
    }

    /** Whether it is one empty cell in quotes: the only way for a table of one column to hold an empty value. */
    boolean isQuotedNothing() {
        return size == 1 && "".equals(cells[0]);
    }

    /** A cell as a column name or for a message; {@code ''} for an empty one. */
    public String text(int index) {
        Object cell = cell(index);
        if (cell instanceof Fault fault) {
            return fault.shown();
        }
        return cell instanceof Struct || Values.asList(cell) != null
                ? Values.describe(cell)
                : Spaces.trim(Values.text(cell));
    }

    /** The characters that its texts hold. */
    long textLength() {
        long length = 0;
        for (int index = 0; index < size; index++) {
            length += cells[index] instanceof String text ? text.length() : 0;
        }
        return length;
    }

    boolean hasSameCells(Row other) {
        return Arrays.equals(cells, 0, size, other.cells, 0, other.size);
    }

    Row copy() {
        Row copy = new Row(Arrays.copyOf(cells, size), size, line);
        copy.bare = bare;
        return copy;
    }
}
