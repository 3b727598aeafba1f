package dev.datamapper.format;

import dev.datamapper.spill.BlockStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.MalformedInputException;

/**
 * Passes bytes on for as long as they are UTF-8, and then fails. Jackson and Aalto look only at the pattern of the bits, and
 * would read {@code C0 AF} as a slash; decoding everything first would cost them much of their speed.
 */
final class Utf8Check extends BlockStream {
    private final InputStream in;

    /** How many bytes the current character still needs, and the range of the next. */
    private int missing;

    private int lowest = 0x80;
    private int highest = 0xBF;
    private boolean failed;

    Utf8Check(InputStream in) {
        this.in = in;
    }

    /** A character that the end cuts off is left to the parser, which says that the document was cut short. */
    static boolean passes(byte[] bytes) {
        return new Utf8Check(nullInputStream()).endOfValid(bytes, 0, bytes.length) == bytes.length;
    }

    /** Gives all the bytes before a fault first, so that the parser knows its line. */
    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = failed ? 0 : in.read(bytes, offset, length);
        if (count > 0) {
            int valid = endOfValid(bytes, offset, offset + count) - offset;
            failed = valid < count;
            count = valid;
        }
        if (failed && count == 0) {
            throw new MalformedInputException(1);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private int endOfValid(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            for (at = missing == 0 ? AsciiRuns.end(bytes, at, to) : at;
                    at < to && (missing > 0 || bytes[at] < 0);
                    at++) {
                if (!take(bytes[at] & 0xFF)) {
                    return at;
                }
            }
        }
        return to;
    }

    /** The narrower ranges rule out overlong forms, surrogates and what lies beyond Unicode. */
    private boolean take(int next) {
        if (missing > 0) {
            boolean fits = next >= lowest && next <= highest;
            missing--;
            lowest = 0x80;
            highest = 0xBF;
            return fits;
        }
        missing = next < 0xE0 ? 1 : next < 0xF0 ? 2 : 3;
        lowest = next == 0xE0 ? 0xA0 : next == 0xF0 ? 0x90 : 0x80;
        highest = next == 0xED ? 0x9F : next == 0xF4 ? 0x8F : 0xBF;
        return next >= 0xC2 && next <= 0xF4;
    }
}
