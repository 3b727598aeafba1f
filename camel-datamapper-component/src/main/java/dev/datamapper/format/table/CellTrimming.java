package dev.datamapper.format.table;

import dev.datamapper.value.Characters;
import org.jspecify.annotations.Nullable;

/** What trimming takes off a cell. */
public final class CellTrimming {
    /** Ctrl-Z, with which some old systems end a file. */
    public static final char END_OF_FILE_MARK = 0x1A;

    private CellTrimming() {}

    /** Any kind of space, the zeros with which mainframes fill a field, or the mark at the end of a file. */
    public static boolean isSpace(char c) {
        return c == ' ' || ((c < ' ' || c > '~') && (Characters.isSpace(c) || c == 0 || c == END_OF_FILE_MARK));
    }

    public static boolean isBlank(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (!isSpace(text.charAt(index))) {
                return false;
            }
        }
        return true;
    }

    public static String trim(String text) {
        return trim(text, 0, text.length());
    }

    /** A part of the text, without the spaces around it. */
    public static String trim(String text, int from, int to) {
        int start = from;
        int end = to;
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** A text's cell: null when it is blank. */
    public static @Nullable String cellOf(String text, boolean trim) {
        if (isBlank(text)) {
            return null;
        }
        return trim ? trim(text) : text;
    }
}
