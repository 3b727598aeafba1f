package dev.datamapper.format.table;

import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one row. A reader fills the same object again for each row.
 *
 * <p>An empty cell is null, or {@code ''} where it was written as two quotes.
 */
public final class Row {
    /** Stands for a cell that is not empty, that nobody reads, and that is neither text nor a number. */
    public static final Object UNREAD = new Object();

    static final int TRACE_LENGTH_SHIFT = 48;

    /** A cell that has no value to give, such as a spreadsheet's {@code #DIV/0!}. */
    public record Fault(String shown, String reason) {
        String inColumn(String name) {
            return "the cell in column " + Wording.quote(name) + " " + reason;
        }
    }

    private @Nullable Object[] cells;
    private int size;
    private long line;
    private boolean bare;
    private boolean comment;
    private boolean afterGap;
    private boolean sumsCellsAbove;
    private @Nullable UnreadText[] unread = {};
    private @Nullable Map<Integer, String> untrimmed;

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
        comment = false;
        afterGap = false;
        sumsCellsAbove = false;
        untrimmed = null;
    }

    public void add(@Nullable Object cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, size * 2 + 1);
        }
        cells[size++] = cell;
    }

    /** Adds a text that no record gets, but that may show what kind of row this is. */
    public void addUnread(char[] buffer, int offset, int length) {
        addUnreadInPlace(buffer, offset, length);
        Objects.requireNonNull(unread[size - 1]).keep();
    }

    /** The same without a copy: the buffer must not change until the next row, or {@link #keepUnread}. */
    public void addUnreadInPlace(char[] buffer, int offset, int length) {
        UnreadText text = size < unread.length ? unread[size] : null;
        if (text == null) {
            text = newUnread();
        }
        text.pointAt(buffer, offset, length);
        if (size < cells.length && cells[size] == text) {
            size++;
        } else {
            add(text);
        }
    }

    public void keepUnread() {
        for (int index = 0; index < size; index++) {
            if (cells[index] instanceof UnreadText text) {
                text.keep();
            }
        }
    }

    private UnreadText newUnread() {
        if (size >= unread.length) {
            unread = Arrays.copyOf(unread, size * 2 + 1);
        }
        UnreadText text = new UnreadText();
        unread[size] = text;
        return text;
    }

    void set(int index, @Nullable Object cell) {
        while (size <= index) {
            add(null);
        }
        cells[index] = cell;
    }

    /** Keeps a cell as it was written, for a column that takes the rest of the line. */
    public void noteUntrimmed(int index, String text) {
        if (untrimmed == null) {
            untrimmed = new HashMap<>();
        }
        untrimmed.put(index, text);
    }

    String untrimmed(int index) {
        String noted = untrimmed == null ? null : untrimmed.get(index);
        return noted != null ? noted : cell(index) instanceof String text ? text : text(index);
    }

    /** Says whether it comes from a file that could quote its cells, and has quoted none. */
    public void setBare(boolean value) {
        bare = value;
    }

    public void markAsComment() {
        comment = true;
    }

    public boolean isComment() {
        return comment;
    }

    /** Says that an empty row stands above it. */
    public void markAfterGap() {
        afterGap = true;
    }

    public boolean isAfterGap() {
        return afterGap;
    }

    /** Says that one of its cells is a formula that adds up cells above itself. */
    public void markAsSum() {
        sumsCellsAbove = true;
    }

    boolean sumsCellsAbove() {
        return sumsCellsAbove;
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

    /** The number of cells that are not empty. */
    public int filled() {
        int filled = 0;
        for (int index = 0; index < size; index++) {
            filled += isFilled(index) ? 1 : 0;
        }
        return filled;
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
        } else if (cell instanceof UnreadText || cell == UNREAD) {
            return cell == UNREAD ? "" : CellTrimming.trim(cell.toString());
        }
        return cell instanceof Struct || Values.asList(cell) != null
                ? Values.describe(cell)
                : CellTrimming.trim(Values.text(cell));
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

    /** Whether it has the texts of another row. The first may be spoilt by the mark at the start of an appended file. */
    boolean repeats(Row other) {
        int span = span();
        if (span != other.span()) {
            return false;
        }
        for (int index = span - 1; index > 0; index--) {
            if (cells[index] != UNREAD && !text(index).equals(other.text(index))) {
                return false;
            }
        }
        return text(0).equals(other.text(0)) || text(0).equals('"' + other.text(0) + '"');
    }

    /** A few traits of a text, whatever its case, by which it is told from most others; 0 for any other cell. */
    static long traceOf(@Nullable Object cell) {
        if (cell instanceof String text && !text.isEmpty()) {
            int length = text.length();
            return trace(length, text.charAt(0), text.charAt(length / 2), text.charAt(length - 1));
        } else if (cell instanceof UnreadText text) {
            int length = text.length();
            return trace(length, text.charAt(0), text.charAt(length / 2), text.charAt(length - 1));
        }
        return 0;
    }

    private static long trace(long length, long first, long middle, long last) {
        return length << TRACE_LENGTH_SHIFT | first << 32 | middle << 16 | last | 0x0020_0020_0020L;
    }

    boolean startsWithDigit(int index) {
        char first = initial(index);
        return first == 0
                ? cell(index) instanceof BigDecimal || cell(index) instanceof Temporal
                : first >= '0' && first <= '9';
    }

    /** The first character of a text; 0 for any other cell. */
    char initial(int index) {
        Object cell = cell(index);
        if (cell instanceof String text) {
            return text.isEmpty() ? 0 : text.charAt(0);
        }
        return cell instanceof UnreadText text ? text.charAt(0) : 0;
    }

    Row copy() {
        Row copy = new Row(Arrays.copyOf(cells, size), size, line);
        for (int index = 0; unread.length > 0 && index < size; index++) {
            copy.cells[index] = cells[index] instanceof UnreadText text ? text.toString() : cells[index];
        }
        copy.untrimmed = untrimmed == null ? null : new HashMap<>(untrimmed);
        copy.bare = bare;
        copy.comment = comment;
        copy.afterGap = afterGap;
        copy.sumsCellsAbove = sumsCellsAbove;
        return copy;
    }
}
