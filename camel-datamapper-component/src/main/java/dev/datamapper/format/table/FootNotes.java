package dev.datamapper.format.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Holds back the sentences after an empty row, and titles that come again. They are notes if the end of the table or a
 * repeated header follows them, and else records.
 */
final class FootNotes {
    private static final int MAX_ROWS = 500;
    private static final int MAX_TITLES = 20;
    private static final int MAX_LENGTH = 4_000;

    private static final Pattern SPACES = Pattern.compile("[\\h\\v]++");
    private static final Pattern MARKED = Pattern.compile("^(?:[*†‡©¹²³]|[(\\[]\\w[)\\]]\\h)|\\p{L}:(?:\\h|$)|[。！]$");

    private static final Pattern CLOSING = Pattern.compile(
            "(?i)\\W*+(?:end of (?:the )?(?:report|file|statement|list|data)"
                    + "|(?:page|seite) \\d++(?: ?(?:of|von|/) ?\\d++)?|confidential|(?:generated|printed|exported) (?:on|at|by) .*)\\W*");
    private static final Pattern PAGE = Pattern.compile("(?i)\\b(?:page|seite|p[aá]gina|blatt|sida|side|strona)\\b");
    private static final Pattern DIGITS = Pattern.compile("\\d++");

    /** Small words that names hold too. */
    private static final Set<String> PARTICLES =
            Set.of("of", "the", "and", "van", "von", "de", "der", "den", "del", "di", "da", "la", "le", "und", "et");

    private final List<Row> held = new ArrayList<>();
    private final List<Row> firstRows;
    private final List<Row> titles;
    private boolean afterGap;

    /** Whether a held row is a sentence or a title. The others may be headings, or records that lack cells. */
    private boolean holdsNote;

    /** @param firstRows the first ones below the header */
    FootNotes(List<Row> titles, List<Row> firstRows) {
        this.titles = titles.size() > MAX_TITLES ? List.of() : titles;
        this.firstRows = firstRows;
    }

    /** Whether what it makes of the next row is the same as if none had come before. */
    boolean isIdle() {
        return !afterGap && held.isEmpty();
    }

    /** To be called for each row, since a total may stand between the empty row and the notes. */
    void noteGap(Row row) {
        afterGap |= row.isAfterGap();
    }

    /**
     * Whether the row may be a note, and is now held.
     *
     * @param isShort whether it lacks cells that a record must have
     */
    boolean holds(Row row, boolean isShort) {
        return held.size() < MAX_ROWS && (isTitle(row) ? hold(row, true) : afterGap && holdsAfterGap(row, isShort));
    }

    private boolean holdsAfterGap(Row row, boolean isShort) {
        int filled = row.filled();
        if (filled != 1) {
            return filled > 1 && (isLabelWithValue(row) || isSplitSentence(row, isShort)) && hold(row, true);
        }
        int column = row.span() - 1;
        String text = row.text(column);
        if (!(row.cell(column) instanceof CharSequence) || text.isEmpty() || text.length() > MAX_LENGTH) {
            return false;
        } else if (holdsNote) {
            return !RowClassifier.isFigure(row, column) && hold(row, true);
        } else if (isSentence(text, isShort, column)) {
            return hold(row, true);
        }
        return (isShort || (held.isEmpty() && !titles.isEmpty()))
                && !RowClassifier.isFigure(row, column)
                && hold(row, false);
    }

    private boolean hold(Row row, boolean isNote) {
        held.add(row.copy());
        holdsNote |= isNote;
        return true;
    }

    /** To be called for each row of data. Gives the held rows, which have then proved to be no notes. */
    List<Row> release() {
        afterGap = false;
        if (held.isEmpty()) {
            return List.of();
        }
        List<Row> released = List.copyOf(held);
        held.clear();
        holdsNote = false;
        return released;
    }

    /**
     * Gives the held rows that have proved to be notes, and forgets them.
     *
     * @param beforeHeader whether a repeated header follows them, and not the end of the table
     */
    List<Row> drop(boolean beforeHeader) {
        return holdsNote || (beforeHeader && !titles.isEmpty()) ? release() : List.of();
    }

    /** Whether a note is as much a record: {@code Shipping:,4.50} in a table of nothing but names and amounts. */
    boolean fitsAsRecord(Row note) {
        RoughNumber amount = new RoughNumber();
        return !isTitle(note)
                && note.span() == 2
                && amount.read(note.cell(1))
                && amount.decimals() > 0
                && rowsAbove().stream().allMatch(record -> record.span() <= 2)
                && holdsOnlyFigures(1)
                && !holdsOnlyFigures(0);
    }

    private boolean isTitle(Row row) {
        for (int index = 0; index < titles.size(); index++) {
            Row title = titles.get(index);
            if (title.initial(0) == row.initial(0) && title.span() > 0 && isLike(title, row)) {
                return true;
            }
        }
        return false;
    }

    /** The title of a later page may differ in its number or date. */
    private static boolean isLike(Row title, Row row) {
        if (row.span() != title.span()) {
            return false;
        }
        return row.repeats(title)
                || (IntStream.range(0, row.span())
                                .anyMatch(at -> PAGE.matcher(title.text(at)).find())
                        && IntStream.range(0, row.span())
                                .allMatch(at -> withoutDigits(row, at).equals(withoutDigits(title, at))));
    }

    private static String withoutDigits(Row row, int column) {
        return DIGITS.matcher(row.text(column)).replaceAll("");
    }

    /** Such as {@code Prepared by:,Jo}, in a table whose records do not start so. */
    private boolean isLabelWithValue(Row row) {
        int column = row.span() - 2;
        return row.filled() == 2
                && row.text(column).endsWith(":")
                && !(row.cell(column + 1) instanceof Row.Fault)
                && rowsAbove().stream().noneMatch(record -> record.text(column).endsWith(":"));
    }

    /** Whether it is one sentence with commas, whose parts cannot be the values of these columns. */
    private boolean isSplitSentence(Row row, boolean isShort) {
        int span = row.span();
        return row.text(span - 1).endsWith(".")
                && row.text(0).contains(" ")
                && row.filled() == span
                && RowClassifier.figuresOf(row).length == 0
                && (isShort
                        || IntStream.range(1, span).anyMatch(at -> row.text(at).contains(" ") && holdsOnlyFigures(at)));
    }

    /** A record may have just a name, such as {@code Acme Trading Ltd.} or {@code Bank of America}. */
    private boolean isSentence(String text, boolean isShort, int column) {
        String[] words = SPACES.split(text, -1);
        if (MARKED.matcher(text).find()
                || CLOSING.matcher(text).matches()
                || (words.length > 1 && holdsOnlyFigures(column) && !isFigureLike(text))) {
            return true;
        } else if (!isShort && isDoubleSpaced()) {
            return false;
        }
        long smallWords = Arrays.stream(words)
                .skip(1)
                .filter(word -> !word.isEmpty() && Character.isLowerCase(word.charAt(0)) && !PARTICLES.contains(word))
                .count();
        boolean ends = ".!?".indexOf(text.charAt(text.length() - 1)) >= 0;
        boolean endsWithWord = ends && words.length > 3 && words[words.length - 1].length() > "Corp.".length();
        return (smallWords > 0 && (ends || words.length > 3)) || endsWithWord || words.length > (isShort ? 2 : 6);
    }

    private static boolean isFigureLike(String text) {
        return Character.isDigit(text.charAt(0));
    }

    /** Where an empty row stands above every record, it sets nothing apart. */
    private boolean isDoubleSpaced() {
        List<Row> above = rowsAbove();
        return above.size() > 1 && above.stream().allMatch(Row::isAfterGap);
    }

    private List<Row> rowsAbove() {
        return firstRows.stream()
                .takeWhile(row -> !row.isAfterGap()
                        || (row.filled() > 1
                                && !row.text(row.span() - 2).endsWith(":")
                                && !row.text(row.span() - 1).endsWith(".")))
                .toList();
    }

    private boolean holdsOnlyFigures(int column) {
        return RowClassifier.areMostlyFigures(rowsAbove(), column);
    }
}
