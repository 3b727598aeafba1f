package dev.datamapper.format.csv;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A text whose start can be looked at before it is read. */
final class Lookahead extends Reader {
    private static final int FIRST_SIZE = 2_560;
    private static final int MAX_SIZE = 256 * 1024;

    private final Reader rest;
    private final String start;
    private boolean ended;
    private int position;

    /** Held back until reading gets there, where the line is known. */
    private @Nullable CharacterCodingException undecodable;

    private Lookahead(Reader text) throws IOException {
        rest = text;
        char[] buffer = new char[FIRST_SIZE];
        int length = 0;
        try {
            while (!ended && length < MAX_SIZE) {
                if (length == buffer.length) {
                    buffer = Arrays.copyOf(buffer, Math.min(length * 4, MAX_SIZE));
                }
                int count = text.read(buffer, length, buffer.length - length);
                ended = count < 0;
                length += Math.max(count, 0);
            }
        } catch (CharacterCodingException e) {
            undecodable = e;
        }
        start = new String(buffer, 0, length);
    }

    /** Closes the text if its start cannot be read. */
    static Lookahead of(Reader text) throws IOException {
        try {
            return new Lookahead(text);
        } catch (IOException | RuntimeException e) {
            text.close();
            throw e;
        }
    }

    String start() {
        return start;
    }

    /** The whole text; null when there is more than its start. */
    @Nullable
    String whole() {
        return ended ? start : null;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (position < start.length()) {
            int count = Math.min(length, start.length() - position);
            start.getChars(position, position + count, buffer, offset);
            position += count;
            return count;
        }
        if (undecodable != null) {
            throw undecodable;
        }
        return rest.read(buffer, offset, length);
    }

    @Override
    public void close() throws IOException {
        rest.close();
    }
}
