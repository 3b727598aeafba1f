package dev.datamapper.format.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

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

    /** Small words that names hold too. */
    private static final Set<String> PARTICLES =
            Set.of("of", "the", "and", "van", "von", "de", "der", "den", "del", "di", "da", "la", "le", "und", "et");

    private final List<Row> held = new ArrayList<>();
    private final List<Row> firstRows;
    private final List<Row> titles;
    private boolean afterGap;

    /** @param firstRows the first ones below the header */
    FootNotes(List<Row> titles, List<Row> firstRows) {
        this.titles = titles.size() > MAX_TITLES ? List.of() : titles;
        this.firstRows = firstRows;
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
        if (held.size() < MAX_ROWS && isTitle(row)) {
            held.add(row.copy());
            return true;
        } else if (!afterGap || held.size() == MAX_ROWS || row.filled() != 1) {
            return false;
        }
        int column = row.span() - 1;
        String text = row.text(column);
        boolean isNote = row.cell(column) instanceof CharSequence
                && text.length() <= MAX_LENGTH
                && (held.isEmpty() ? isSentence(text, isShort, column) : !RowLooks.isFigure(row, column));
        if (isNote) {
            held.add(row.copy());
        }
        return isNote;
    }

    /** To be called for each row of data. Gives the held rows, which have then proved to be no notes. */
    List<Row> release() {
        afterGap = false;
        if (held.isEmpty()) {
            return List.of();
        }
        List<Row> released = List.copyOf(held);
        held.clear();
        return released;
    }

    /** Gives the number of the held rows, which have then proved to be notes. */
    int drop() {
        return release().size();
    }

    private boolean isTitle(Row row) {
        for (int index = 0; index < titles.size(); index++) {
            Row title = titles.get(index);
            if (title.initial(0) == row.initial(0) && title.span() > 0 && row.repeats(title)) {
                return true;
            }
        }
        return false;
    }

    /** A record may have just a name, such as {@code Acme Trading Ltd.} or {@code Bank of America}. */
    private boolean isSentence(String text, boolean isShort, int column) {
        String[] words = SPACES.split(text, -1);
        if (MARKED.matcher(text).find() || (words.length > 1 && holdsOnlyFigures(column) && !isFigureLike(text))) {
            return true;
        }
        long smallWords = Arrays.stream(words)
                .skip(1)
                .filter(word -> !word.isEmpty() && Character.isLowerCase(word.charAt(0)) && !PARTICLES.contains(word))
                .count();
        boolean ends = ".!?".indexOf(text.charAt(text.length() - 1)) >= 0;
        return (smallWords > 0 && (ends || words.length > 3)) || words.length > (isShort ? 2 : 6);
    }

    private static boolean isFigureLike(String text) {
        return Character.isDigit(text.charAt(0));
    }

    private boolean holdsOnlyFigures(int column) {
        List<Row> above = firstRows.stream()
                .takeWhile(row -> !row.isAfterGap() || row.filled() > 1)
                .toList();
        return RowLooks.areMostlyFigures(above, column);
    }
}
