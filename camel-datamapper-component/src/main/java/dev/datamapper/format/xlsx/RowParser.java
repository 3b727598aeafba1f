package dev.datamapper.format.xlsx;

import dev.datamapper.format.table.CellTrimming;
import dev.datamapper.format.table.Columns;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowSource;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the rows in the XML of a sheet, or in a chunk of it. A row's line is the number that the spreadsheet shows beside it. */
final class RowParser implements RowSource {
    static final int ROW_DEPTH = 3;

    private static final int MAX_NUMBER_LENGTH = 400;
    private static final Row.Fault NO_RESULT = new Row.Fault(
            "",
            "has a formula without a saved result, as it was never calculated: open the file in a spreadsheet program and save it again");
    private static final Pattern SUM = Pattern.compile(
            "(?i)[=+]?(?:ROUND\\()?(?:SUM\\(|SUBTOTAL\\((?:10)?9,\\s*)(?:\\$?([A-Z]{1,3})\\$?\\d{1,7}:\\$?\\1\\$?(\\d{1,7})|\\w*\\[[^]]*])\\)(?:,\\s*\\d\\))?");

    private final OpenWorkbook book;
    private final WorkbookPart part;
    private final boolean trim;
    private final Limits limits;
    private final boolean isChunk;
    private final Row row = new Row();
    private @Nullable Columns columns;
    private Map<String, String> namespacesOfRoot = Map.of();
    private Map<String, String> namespaces = Map.of();
    private long firstLine;
    private long latestLine;
    private boolean ended;
    private String type = "n";
    private @Nullable String style;

    RowParser(OpenWorkbook book, WorkbookPart part, boolean trim, Limits limits) {
        this.book = book;
        this.part = part;
        this.trim = trim;
        this.limits = limits;
        this.isChunk = part.depth() > 0;
    }

    @Override
    public @Nullable Row next() throws IOException {
        while (!ended && part.nextElement()) {
            if (part.depth() == ROW_DEPTH && part.isAt("row")) {
                readRow();
                return row;
            } else if (part.depth() == 1) {
                namespacesOfRoot = part.namespaces(Map.of());
            } else if (part.depth() == 2) {
                namespaces = part.namespaces(namespacesOfRoot);
            }
        }
        ended = true;
        return null;
    }

    @Override
    public void narrowTo(Columns read) {
        columns = read;
    }

    /** Those that are bound around the rows. */
    Map<String, String> namespaces() {
        return namespaces;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Of a chunk; 0 where it has no row. */
    long firstLine() {
        return firstLine;
    }

    long latestLine() {
        return latestLine;
    }

    void skipped(long lines) {
        latestLine += lines;
    }

    private void startRow() {
        String number = part.attribute("r");
        long line = number == null ? latestLine + 1 : part.wholeNumber(number);
        if (isChunk && (line <= latestLine || (number == null && firstLine == 0))) {
            throw new NeedsSequence("the rows do not say where they stand");
        } else if (isChunk && firstLine == 0) {
            firstLine = line;
            latestLine = line - 1;
        }
        row.start(line);
        if (line > latestLine + 1) {
            row.markAfterGap();
        }
        latestLine = line;
    }

    private void readRow() throws IOException {
        startRow();
        int column = -1;
        long length = 0;
        for (int depth = part.depth(); part.nextWithin(depth); ) {
            if (!part.isAt("c")) {
                continue;
            }
            column = readAttributes(column);
            Object cell = readCell(column);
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

    /** Gives the cell's column. */
    private int readAttributes(int previousColumn) throws IOException {
        int column = previousColumn + 1;
        type = "n";
        style = null;
        for (int index = part.attributeCount() - 1; index >= 0; index--) {
            String name = part.attributeName(index);
            switch (name.length() == 1 ? name.charAt(0) : ' ') {
                case 'r' -> column = columnAfter(previousColumn, part.attributeChars(index));
                case 't' -> type = part.attributeChars(index).toString();
                case 's' -> style = part.attributeChars(index).toString();
                default -> {}
            }
        }
        return column;
    }

    private int columnAfter(int previous, CharSequence address) {
        int column = CellAddress.columnOf(address);
        if (column <= previous) {
            throw part.damaged("has the cell " + Wording.quote(address.toString()) + " out of order");
        }
        return column;
    }

    private @Nullable Object readCell(int column) throws IOException {
        String stored = null;
        String inline = null;
        boolean formula = false;
        for (int depth = part.depth(); part.nextWithin(depth); ) {
            if (part.isAt("v")) {
                stored = part.text();
            } else if (part.isAt("is")) {
                inline = part.richText();
            } else if (part.isAt("f")) {
                formula = true;
                noteSum(part.text(), column);
            }
        }
        if (inline != null) {
            return CellTrimming.cellOf(inline, trim);
        } else if (stored == null || (stored.isBlank() && !type.equals("str"))) {
            return formula ? NO_RESULT : null;
        } else if (formula && book.awaitsCalculation() && stored.equals("0") && !type.equals("b")) {
            return NO_RESULT;
        }
        return switch (type) {
            case "s" -> CellTrimming.cellOf(book.sharedString(part.wholeNumber(stored)), trim);
            case "str", "inlineStr" -> CellTrimming.cellOf(WorkbookPart.unescape(stored), trim);
            case "n" -> number(stored.strip(), style == null ? 0 : part.wholeNumber(style), column);
            case "b" -> stored.strip().equals("1") || stored.strip().equalsIgnoreCase("true");
            case "d" -> isoDate(stored.strip());
            case "e" -> new Row.Fault(stored, "holds the error " + Wording.quote(stored));
            default -> throw part.damaged("has a cell of the unknown type " + Wording.quote(type));
        };
    }

    /** A sum of a range in the cell's own column, or of a column of a named table. */
    private void noteSum(String formula, int column) {
        Matcher sum = formula.endsWith(")") ? SUM.matcher(formula) : null;
        if (sum != null
                && sum.matches()
                && (sum.group(1) == null
                        ? !formula.contains("@") && formula.contains("109,")
                        : CellAddress.columnOf(sum.group(1)) == column && Long.parseLong(sum.group(2)) < row.line())) {
            row.markAsSum();
        }
    }

    /** A number that nobody reads stays text, which is enough to add it up. */
    private Object number(String stored, int style, int column) {
        if (columns != null
                && !columns.reads(column)
                && stored.indexOf('E') < 0
                && stored.indexOf('e') < 0
                && !book.showsTime(style)) {
            return book.showsNumber(style) ? stored : Row.UNREAD;
        }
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
