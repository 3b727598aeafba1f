package dev.datamapper.format.fixed;

import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.WidthUnit;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Refuses an input whose line lengths show that its columns would be misread: cut off, run together or shifted. */
final class LineChecks {
    private static final Pattern SIGN_AFTER_DIGIT = Pattern.compile("\\d(?:-|CR)");
    /** One that has had room for zeros in front, or has its cents. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0\\d++|.*[.,]\\d\\d");

    private static final Pattern END_OF_NUMBER = Pattern.compile("(?=.{2,4}$)\\d*[.,]?\\d+-?");

    private final TableOptions options;
    private final boolean hasLineBreaks;
    private final WidthUnit unit;
    private final WidthUnit bytes;
    private final List<LineLengths> kinds;
    private long fullLines;
    private boolean anyShort;

    // Lines of one length in bytes but not in characters were padded by bytes.
    private boolean mayCountBytes;
    private int firstLength;
    private int firstBytes;
    private boolean lengthsDiffer;
    private long firstShiftedLine;

    /** @param bytes those of the input's encoding */
    LineChecks(TableOptions options, boolean hasLineBreaks, WidthUnit unit, WidthUnit bytes) {
        this.options = options;
        this.hasLineBreaks = hasLineBreaks;
        this.unit = unit;
        this.bytes = bytes;
        this.mayCountBytes = !unit.countsBytes() && !options.ragged() && hasLineBreaks;
        kinds = options.layouts().isEmpty()
                ? List.of(new LineLengths(options.columns()))
                : options.layouts().stream()
                        .map(layout -> new LineLengths(layout.columns()))
                        .toList();
    }

    /** @param kind the index of its layout; 0 in a table */
    void add(int kind, String text, int length, long line) {
        LineLengths lengths = kinds.get(kind);
        lengths.add(text, length, line);
        if (length >= lengths.width) {
            fullLines++;
        } else {
            anyShort = true;
        }
        if (mayCountBytes && length != firstLength) {
            compareBytes(lengths, text, length, line);
        }
    }

    /** For later lines of a table, which another thread reads. */
    LineChecks ofChunk() {
        LineChecks later = new LineChecks(options, hasLineBreaks, unit, bytes);

        later.mayCountBytes = mayCountBytes;
        later.firstLength = firstLength;
        later.firstBytes = firstBytes;
        return later;
    }

    /** What the lines of a chunk have shown, as a value. */
    Object findings() {
        return new Object[] {
            kinds.get(0).findings(), fullLines, anyShort, mayCountBytes, lengthsDiffer, firstShiftedLine
        };
    }

    /** Goes on as if it had been given the lines behind these {@link #findings}. */
    void add(Object findings, long linesBefore) {
        Object[] chunk = (Object[]) findings;
        kinds.get(0).add((Object[]) chunk[0], linesBefore);
        fullLines += (Long) chunk[1];
        anyShort |= (Boolean) chunk[2];
        if (mayCountBytes) {
            mayCountBytes = (Boolean) chunk[3];
            lengthsDiffer |= (Boolean) chunk[4];
            long shiftedLine = (Long) chunk[5];
            if (firstShiftedLine == 0 && shiftedLine > 0) {
                firstShiftedLine = linesBefore + shiftedLine;
            }
        }
    }

    private void compareBytes(LineLengths lengths, String text, int length, long line) {
        int size = bytes.length(text);
        if (firstLength == 0) {
            firstLength = length;
            firstBytes = size;
        }
        lengthsDiffer = lengthsDiffer || length != firstLength;
        mayCountBytes = size == firstBytes && size >= lengths.width;
        String beforeLastColumn = text.substring(0, Math.min(text.length(), lengths.lastStart));
        if (firstShiftedLine == 0 && bytes.length(beforeLastColumn) > beforeLastColumn.length()) {
            firstShiftedLine = line;
        }
    }

    /** For a last line that has no line end, before it is added. */
    void refuseIfCutOff(int kind, int length, long line, IntPredicate isRead) {
        if (options.ragged() || anyShort || fullLines < 2) {
            return;
        }
        List<TableOptions.Column> columns = kinds.get(kind).columns;
        for (int index = 0; index < columns.size(); index++) {
            TableOptions.Column column = columns.get(index);
            if ((column.start() >= length || endsInsidePaddedNumber(kinds.get(kind), column, length))
                    && isRead.test(index)) {
                throw SourceException.atLine(
                        line,
                        "the last line has no line end and stops " + (column.start() >= length ? "before" : "inside")
                                + " the column "
                                + Wording.quote(column.name())
                                + ", though all others have their full width: the file seems to be cut off;"
                                + " if lines may end early, set source.ragged: true");
            }
        }
    }

    /** A number with zeros in front always fills its column, so it has no trailing spaces to lose. */
    private boolean endsInsidePaddedNumber(LineLengths kind, TableOptions.Column column, int length) {
        String other = unit.spread(kind.longestText);
        long end = (long) column.start() + column.width();
        return length < end
                && end <= other.length()
                && other.substring(column.start(), (int) end).matches("0\\d++");
    }

    /** Once all lines are added. */
    void finish() {

        if (mayCountBytes && lengthsDiffer && firstShiftedLine > 0) {
            throw SourceException.atLine(
                    firstShiftedLine,
                    "the lines have " + firstBytes + " bytes each, but differ in their number of characters, so the"
                            + " columns would shift: set source.widths: bytes");
        }
        for (LineLengths kind : kinds) {
            if (hasLineBreaks && kind.hasOverlongLine()) {
                refuseIfJoined(kind);
            }
            if (hasLineBreaks && kind.shortest <= kind.width && kind.longest > kind.width && !kind.columns.isEmpty()) {
                refuseIfNumberRunsOver(kind);
            }
        }
    }

    /** A longer or another text past the columns is one that the mapping has chosen not to declare. */
    private void refuseIfNumberRunsOver(LineLengths kind) {
        String line = unit.spread(kind.longestText);
        String end = line.substring(kind.width - 1).stripTrailing();
        boolean mayLackDigits = kind.isLongestRare()
                && !WHOLE_NUMBER
                        .matcher(line.substring(kind.lastStart, kind.width))
                        .matches();
        if (SIGN_AFTER_DIGIT.matcher(end).matches()
                || (mayLackDigits && END_OF_NUMBER.matcher(end).matches())) {
            throw SourceException.atLine(
                    kind.longestLine,
                    "the number in the last column seems to go on past it, though other lines end there: a value is"
                            + " too wide or the line is shifted; if what follows is another value, declare a column for it");
        }
    }

    private void refuseIfJoined(LineLengths kind) {
        JoinedRecordsCheck joined = new JoinedRecordsCheck(unit.spread(kind.longestText), kind);
        int length = options.layouts().isEmpty()
                ? joined.recordLengthInTable()
                : joined.recordLengthInLayouts(options.layouts(), kinds);
        if (length != JoinedRecordsCheck.NONE) {
            throw SourceException.atLine(
                    kind.longestLine,
                    "the line has " + kind.longest + " " + unit + ", and those past the first " + length
                            + " could be further records: if they are, set source.recordLength: " + length
                            + "; if not, declare a column for them");
        }
    }
}
