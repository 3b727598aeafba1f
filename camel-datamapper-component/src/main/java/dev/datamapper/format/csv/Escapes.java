package dev.datamapper.format.csv;

import java.io.IOException;
import java.io.Reader;

/**
 * Hides escaped characters from the parser, which knows no escapes. Each becomes half of a surrogate pair, which no valid
 * text holds alone. An escape before a character that has no meaning in CSV stays, as in {@code C:\temp} or {@code \N}.
 */
final class Escapes {
    private static final int NOTHING = -2;

    private final char escape;

    /** The characters that can be escaped. */
    private final String special;

    Escapes(char escape, char quote, char separator) {
        this.escape = escape;
        special = "\n\r" + escape + quote + separator;
    }

    /** @param text is read one character at a time */
    Reader hiddenIn(Reader text) {
        return new Reader() {
            private int ahead = NOTHING;
            private boolean afterEscapedReturn;

            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                int count = 0;
                while (count < length) {
                    int c = next();
                    if (c < 0) {
                        return count == 0 ? -1 : count;
                    }
                    into[offset + count++] = (char) c;
                    if (c == '\n') {
                        // So that bytes which do not decode are reported on their own line.
                        break;
                    }
                }
                return count;
            }

            private int next() throws IOException {
                int c = ahead == NOTHING ? text.read() : ahead;
                ahead = NOTHING;
                boolean endsEscapedBreak = afterEscapedReturn && c == '\n';
                afterEscapedReturn = false;
                if (c != escape && !endsEscapedBreak) {
                    return c;
                }
                int escaped = endsEscapedBreak ? c : text.read();
                int index = escaped < 0 ? -1 : special.indexOf(escaped);
                if (index < 0) {
                    ahead = escaped;
                    return c;
                }
                afterEscapedReturn = escaped == '\r';
                return Character.MIN_LOW_SURROGATE + index;
            }

            @Override
            public void close() throws IOException {
                text.close();
            }
        };
    }

    /** Puts the hidden characters of a cell back, and gives the number of line feeds among them. */
    int restore(char[] cell, int start, int end) {
        int lineFeeds = 0;
        for (int at = start; at < end; at++) {
            int index = cell[at] - Character.MIN_LOW_SURROGATE;
            if (index >= 0 && index < special.length() && (at == start || !Character.isHighSurrogate(cell[at - 1]))) {
                cell[at] = special.charAt(index);
                lineFeeds += cell[at] == '\n' ? 1 : 0;
            }
        }
        return lineFeeds;
    }
}
