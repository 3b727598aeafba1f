package dev.datamapper.value;

/** The character classes that reading and trimming text share. */
public final class Characters {
    private Characters() {}

    /** Any kind of space: also the ones that forbid a line break or have no width. */
    public static boolean isSpace(char c) {
        if (c >= ' ' && c < 0x85) {
            return c == ' ';
        }
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85 || c == 0x200B || c == 0xFEFF;
    }

    /** The index of the first character that is not a space; the length if there is none. */
    public static int contentStart(String text) {
        int start = 0;
        while (start < text.length() && isSpace(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** The index after the last character that is not a space; 0 if there is none. */
    public static int contentEnd(String text) {
        int end = text.length();
        while (end > 0 && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    public static String trim(String text) {
        int end = contentEnd(text);
        return end == 0 ? "" : text.substring(contentStart(text), end);
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** How many digits follow each other from an index on. */
    public static int digitsAt(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end - start;
    }

    /** Whether Java stores the text with one byte a character. */
    public static boolean isLatin1(String text) {
        int bits = 0;
        for (int i = 0; i < text.length(); i++) {
            bits |= text.charAt(i);
        }
        return bits <= 0xFF;
    }
}
