package dev.datamapper.format.fixed;

import dev.datamapper.format.table.CellTrimming;
import dev.datamapper.format.table.TableOptions;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether an overlong line is several records that lack the line breaks between them. Text past the columns is
 * otherwise what a mapping has chosen not to declare.
 */
final class JoinedRecordsCheck {
    static final int NONE = 0;

    /** Of the positions in two records, the share at which both have a digit or both have none. */
    private static final double ALIKE = 0.9;

    private static final int MAX_UNEVEN_LENGTH = 4_096;
    private static final int RECORDS_COMPARED = 20;

    private enum Content {
        BLANK,
        NUMBER,
        TEXT
    }

    private final String line;
    private final LineLengths own;

    /** @param line the longest of its kind, with one {@code char} for each unit of width */
    JoinedRecordsCheck(String line, LineLengths own) {
        this.line = line;
        this.own = own;
    }

    /** The length of a table's records, if the further ones look like the first; else {@link #NONE}. */
    int recordLengthInTable() {
        int others = own.nextLongest;
        int usual = Math.max(own.width, others);
        if (!own.isLongestRare()) {
            // Most lines may just have a further column, so digits alone are too little to go by.
            int length = own.shortest;
            boolean isVaried = hasDigits(length) && line.chars().limit(length).anyMatch(Character::isLetter);
            return isVaried && mostPieces(length, start -> resemblesFirst(start, true) && isAlike(start, length))
                    ? length
                    : NONE;
        }
        // Where the other lines run on to any length, they say nothing about where a record ends.
        boolean othersAgree = others <= own.width || others % own.shortest == 0;
        if (othersAgree && mostPieces(usual, start -> resemblesFirst(start, line.length() % usual != 0))) {
            return usual;
        }
        IntStream whole = divisors(usual)
                .filter(length -> mostPieces(length, start -> resemblesFirst(start, true) && isAlike(start, length)));
        // The last record may lack its trailing spaces, or be cut off.
        IntStream uneven = IntStream.rangeClosed(usual, Math.min(MAX_UNEVEN_LENGTH, (line.length() - 1) / 2))
                .filter(length -> starts(length)
                        .filter(start -> start + length <= line.length())
                        .limit(RECORDS_COMPARED)
                        .allMatch(start -> resemblesFirst(start, true) && isAlike(start, length)))
                .filter(length -> resemblesFirst(2 * length, true) && hasDigits(length));
        return IntStream.concat(whole, uneven).findFirst().orElse(NONE);
    }

    /**
     * The length of the first record, if the further ones start as layouts do; else {@link #NONE}.
     *
     * @param kinds for each layout
     */
    int recordLengthInLayouts(List<TableOptions.Layout> layouts, List<LineLengths> kinds) {
        List<LineLengths> others =
                kinds.stream().filter(kind -> kind != own && kind.lines > 0).toList();
        if (!own.isLongestRare()
                || (own.lines == 1 && others.stream().anyMatch(kind -> kind.shortest == own.longest))) {
            return NONE;
        } else if (splitsByWidths(layouts, kinds)) {
            return own.width;
        }
        IntStream lengths = own.lines == 1 && others.isEmpty()
                ? divisors(own.width)
                : IntStream.concat(
                        IntStream.of(own.nextLongest),
                        others.stream().filter(kind -> own.lines == 1).mapToInt(kind -> kind.shortest));
        return lengths.filter(length -> length >= own.width && splitsEvenly(length, layouts, kinds))
                .findFirst()
                .orElse(NONE);
    }

    /** Each record ends with its layout's last column. */
    private boolean splitsByWidths(List<TableOptions.Layout> layouts, List<LineLengths> kinds) {
        int start = own.width;
        int records = 0;
        for (LineLengths kind; (kind = recordAt(start, layouts, kinds)) != null; start += kind.width) {
            records++;
        }
        return records > 1 || (records == 1 && isBlank(start, line.length()));
    }

    /** Each record is filled up to one length. */
    private boolean splitsEvenly(int length, List<TableOptions.Layout> layouts, List<LineLengths> kinds) {
        return !isBlank(length, line.length())
                && starts(length).allMatch(start -> {
                    LineLengths kind = recordAt(start, layouts, kinds);
                    return kind != null ? kind.width <= length : isBlank(start, start + length);
                });
    }

    private @Nullable LineLengths recordAt(int start, List<TableOptions.Layout> layouts, List<LineLengths> kinds) {
        for (int index = 0; index < layouts.size(); index++) {
            if (layouts.get(index).startsWith().stream().anyMatch(mark -> line.startsWith(mark, start))) {
                LineLengths kind = kinds.get(index);
                return line.length() - start > kind.lastStart && !isBlank(start, start + kind.width) ? kind : null;
            }
        }
        return null;
    }

    private IntStream divisors(int from) {
        return IntStream.rangeClosed(from, line.length() / 2).filter(length -> line.length() % length == 0);
    }

    private IntStream starts(int length) {
        return IntStream.iterate(length, start -> start < line.length(), start -> start + length);
    }

    private boolean mostPieces(int length, IntPredicate isRecord) {
        int[] filled =
                starts(length).filter(start -> !isBlank(start, start + length)).toArray();
        long records = IntStream.of(filled).filter(isRecord).count();
        // The last may be cut short, and then shows nothing either way.
        return records > 0 && records * 2 > filled.length - (line.length() % length == 0 ? 0 : 1);
    }

    /** @param closely whether text must also be aligned and padded as in the first record */
    private boolean resemblesFirst(int start, boolean closely) {
        List<TableOptions.Column> reached = own.columns.stream()
                .filter(column -> start + column.start() < line.length())
                .sorted(Comparator.comparingInt(TableOptions.Column::start))
                .toList();
        if (line.length() - start < own.width && reached.size() < 2) {
            return false;
        }
        boolean filled = false;
        for (TableOptions.Column column : reached) {
            String first = cell(0, column);
            String other = cell(start, column);
            Content content = contentOf(other);
            filled |= content != Content.BLANK;
            if (content == Content.BLANK || contentOf(first) == Content.BLANK) {
                continue;
            }
            boolean isShort = other.length() < column.width();
            // A code may have a letter in one record and none in the next.
            boolean areCodes = !closely && isCode(first) && isCode(other);
            if ((content != contentOf(first) && !areCodes)
                    || (closely && content == Content.NUMBER && isShort)
                    || (closely && content == Content.TEXT && !isAlignedLike(first, other, isShort))) {
                return false;
            }
        }
        return filled;
    }

    private static boolean isAlignedLike(String first, String other, boolean isShort) {
        return first.startsWith(" ") == other.startsWith(" ")
                && (isShort || !first.endsWith("  ") || other.endsWith(" "));
    }

    private boolean isAlike(int start, int length) {
        return IntStream.range(0, length)
                        .filter(i -> Character.isDigit(line.charAt(i)) == Character.isDigit(line.charAt(start + i)))
                        .count()
                >= ALIKE * length;
    }

    /** Any two stretches of prose are alike in having no digits. */
    private boolean hasDigits(int length) {
        return line.chars().limit(length).anyMatch(Character::isDigit);
    }

    private String cell(int start, TableOptions.Column column) {
        int from = start + column.start();
        return line.substring(from, Math.min(line.length(), from + column.width()));
    }

    private static boolean isCode(String cell) {
        return cell.chars().allMatch(Character::isLetterOrDigit)
                && cell.chars().filter(Character::isDigit).count() * 2 > cell.length();
    }

    private static Content contentOf(String cell) {
        if (CellTrimming.isBlank(cell)) {
            return Content.BLANK;
        }
        return cell.chars().anyMatch(Character::isLetter) ? Content.TEXT : Content.NUMBER;
    }

    private boolean isBlank(int from, int to) {
        return IntStream.range(from, Math.min(to, line.length())).allMatch(i -> CellTrimming.isSpace(line.charAt(i)));
    }
}
