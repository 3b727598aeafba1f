package dev.datamapper.format;

import java.io.IOException;

/** The start of an input, one character for each byte. Only as much is read as is asked for. */
public final class InputPrefix {
    private static final int MAX_LEADING_SPACE = 65_536;
    private static final String SPACE = "\0 \t\r\n\uFEFF\u00EF\u00BB\u00BF\u00FE\u00FF";

    /** The most that is ever read. */
    static final int MAX_LENGTH = MAX_LEADING_SPACE + 256;

    @FunctionalInterface
    interface Units {
        int next() throws IOException;
    }

    private final Units units;
    private final StringBuilder seen = new StringBuilder();
    private int contentStart = -1;
    private boolean ended;

    InputPrefix(Units units) {
        this.units = units;
    }

    /** From the very first byte. */
    public boolean startsWith(String mark) throws IOException {
        return hasAt(0, mark);
    }

    /** After white space, byte order marks and the leading zero byte of UTF-16. */
    public boolean textStartsWith(String text) throws IOException {
        if (contentStart < 0) {
            contentStart = endOfSpace();
        }
        return hasAt(contentStart, text);
    }

    private int endOfSpace() throws IOException {
        int end = 0;
        while (end < MAX_LEADING_SPACE && reaches(end) && SPACE.indexOf(seen.charAt(end)) >= 0) {
            end++;
        }
        return end;
    }

    /** The first characters after those, or as many as there are; none unless they start with the mark. */
    public String textStartingWith(String mark, int length) throws IOException {
        if (!textStartsWith(mark)) {
            return "";
        }
        int end = reaches(contentStart + length - 1) ? contentStart + length : seen.length();
        return seen.substring(contentStart, end);
    }

    private boolean hasAt(int start, String text) throws IOException {
        for (int index = 0; index < text.length(); index++) {
            if (!reaches(start + index) || seen.charAt(start + index) != text.charAt(index)) {
                return false;
            }
        }
        return true;
    }

    private boolean reaches(int index) throws IOException {
        while (seen.length() <= index && !ended) {
            int unit = seen.length() < MAX_LENGTH ? units.next() : -1;
            ended = unit < 0;
            if (!ended) {
                seen.append((char) unit);
            }
        }
        return index < seen.length();
    }
}
