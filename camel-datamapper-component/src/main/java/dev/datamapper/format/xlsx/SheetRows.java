package dev.datamapper.format.xlsx;

import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.Rows;
import dev.datamapper.format.table.Spaces;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet. A row's line is the number that the spreadsheet shows beside it. */
final class SheetRows implements Rows, Closeable {
    private static final int LETTERS = 26;
    private static final int MAX_NUMBER_LENGTH = 400;
    private static final Row.Fault NO_RESULT = new Row.Fault(
            "", "has a formula without a saved result: open the file in a spreadsheet program and save it again");

    private final Book book;
    private final Part part;
    private final boolean trim;
    private final Limits limits;
    private final Row row = new Row();
    private @Nullable Columns columns;
    private boolean ended;

    SheetRows(Book book, Book.Sheet sheet, boolean trim, Limits limits) throws IOException {
        this.book = book;
        this.part = book.open(sheet);
        this.trim = trim;
        this.limits = limits;
    }

    @Override
    public @Nullable Row next() throws IOException {
        while (!ended && part.nextElement()) {
            if (part.isAt("row") && part.depth() == 3) {
                readRow();
                return row;
            }
        }
        ended = true;
        return null;
    }

    @Override
    public void narrowTo(Columns read) {
        columns = read;
    }

    @Override
    public void close() throws IOException {
        part.close();
    }

    private void readRow() throws IOException {
        String number = part.attribute("r");
        row.start(number == null ? row.line() + 1 : part.wholeNumber(number));
        int column = -1;
        long length = 0;
        for (int depth = part.depth(); part.nextWithin(depth); ) {
            if (!part.isAt("c")) {
                continue;
            }
            column = nextColumn(column);
            Object cell = readCell(columns == null || columns.reads(column));
            length += cell instanceof String text ? text.length() : 0;
            if (length > limits.maxTextLength()) {
                throw SourceException.atLine(row.line(), limits.tooLong());
            } else if (cell != null) {
                place(cell, column);
            }
        }
    }

    private void place(Object cell, int column) {
        if (column >= limits.maxColumns()) {
            throw SourceException.atLine(row.line(), limits.tooManyColumns());
        }
        // A cell far to the right that nobody reads only shows that the row is not empty.
        int index = columns == null || columns.reads(column) ? column : Math.min(column, columns.width());
        while (row.size() < index) {
            row.add(null);
        }
        row.add(cell);
    }

    private int nextColumn(int previous) {
        String address = part.attribute("r");
        if (address == null) {
            return previous + 1;
        }
        long column = 0;
        for (int index = 0; index < address.length() && column < Integer.MAX_VALUE; index++) {
            char letter = Character.toUpperCase(address.charAt(index));
            if (letter >= 'A' && letter <= 'Z') {
                column = column * LETTERS + (letter - 'A' + 1);
            }
        }
        if (column - 1 <= previous) {
            throw part.damaged("has the cell " + Wording.quote(address) + " out of order");
        }
        return (int) Math.min(column - 1, Integer.MAX_VALUE - 1);
    }

    private @Nullable Object readCell(boolean read) throws IOException {
        String type = Objects.requireNonNullElse(part.attribute("t"), "n");
        String style = part.attribute("s");
        String stored = null;
        String inline = null;
        boolean formula = false;
        for (int depth = part.depth(); part.nextWithin(depth); ) {
            if (part.isAt("v")) {
                stored = part.text();
            } else if (part.isAt("is")) {
                inline = part.richText();
            } else {
                formula |= part.isAt("f");
            }
        }
        if (inline != null) {
            return Spaces.cellOf(inline, trim);
        } else if (stored == null || (stored.isBlank() && !type.equals("str"))) {
            return formula ? NO_RESULT : null;
        }
        return switch (type) {
            case "s" -> Spaces.cellOf(book.sharedString(part.wholeNumber(stored)), trim);
            case "str", "inlineStr" -> Spaces.cellOf(Part.unescape(stored), trim);
            case "n" -> read ? number(stored.strip(), style == null ? 0 : part.wholeNumber(style)) : Row.UNREAD;
            case "b" -> stored.strip().equals("1") || stored.strip().equalsIgnoreCase("true");
            case "d" -> isoDate(stored.strip());
            case "e" -> new Row.Fault(stored, "holds the error " + Wording.quote(stored));
            default -> throw part.damaged("has a cell of the unknown type " + Wording.quote(type));
        };
    }

    private Object number(String stored, int style) {
        try {
            BigDecimal number = stored.length() > MAX_NUMBER_LENGTH ? null : new BigDecimal(stored);
            return number != null && limits.allows(number)
                    ? book.valueOf(number, style)
                    : new Row.Fault(stored, "holds " + Wording.quote(stored) + ", and " + limits.tooManyDigits());
        } catch (NumberFormatException e) {
            return new Row.Fault(stored, "holds " + Wording.quote(stored) + " in place of a number");
        }
    }

    /** The strict dialect stores dates as text. A time alone, or a duration, stays that text. */
    private static Object isoDate(String stored) {
        String local = stored.endsWith("Z") ? stored.substring(0, stored.length() - 1) : stored;
        try {
            return local.contains("T") ? LocalDateTime.parse(local) : LocalDate.parse(local);
        } catch (DateTimeParseException e) {
            return stored;
        }
    }
}
