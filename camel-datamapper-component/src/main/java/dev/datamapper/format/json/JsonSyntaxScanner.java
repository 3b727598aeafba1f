package dev.datamapper.format.json;

import dev.datamapper.problem.Limits;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.HexFormat;

/**
 * Moves through JSON in an array, checking its syntax but making no tokens, which is several times as fast as a parser
 * passes over the same values. It explains nothing: at a fault, or anything rare, it gives up.
 */
final class JsonSyntaxScanner {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    /** The text is for the parser to read. */
    static final class GivenUp extends Exception {
        GivenUp() {
            super(null, null, false, false);
        }
    }

    private final byte[] bytes;
    private final Limits limits;
    private int at;
    private int depth;

    JsonSyntaxScanner(byte[] bytes, int offset, Limits limits) {
        this.bytes = bytes;
        this.at = offset;
        this.limits = limits;
    }

    int position() {
        return at;
    }

    /** Moves to the next byte that is no white space, and gives it; 0 at the end. */
    byte peek() {
        byte next = current();
        while (next <= ' ' && (next == ' ' || next == '\n' || next == '\r' || next == '\t')) {
            at++;
            next = current();
        }
        return next;
    }

    void expectEnd() throws GivenUp {
        peek();
        require(at == bytes.length);
    }

    /** Passes an opening bracket; false, and past the closing one too, where nothing is between them. */
    boolean enter(char closing) throws GivenUp {
        require(++depth <= limits.maxDepth());
        at++;
        return !leave(closing);
    }

    /** Passes the comma before another member, or else the closing bracket. */
    boolean hasMore(char closing) throws GivenUp {
        if (take(',')) {
            return true;
        }
        require(leave(closing));
        return false;
    }

    /** Passes a name and its colon, and gives where the name ends. It starts after {@link #peek}'s quote. */
    int skipName() throws GivenUp {
        require(peek() == '"' && !skipText());
        int end = at - 1;
        require(take(':'));
        return end;
    }

    void skipValue() throws GivenUp {
        switch (peek()) {
            case '"' -> skipText();
            case '{' -> {
                for (boolean more = enter('}'); more; more = hasMore('}')) {
                    skipName();
                    skipValue();
                }
            }
            case '[' -> {
                for (boolean more = enter(']'); more; more = hasMore(']')) {
                    skipValue();
                }
            }
            case 't' -> skipWord("true");
            case 'f' -> skipWord("false");
            case 'n' -> skipWord("null");
            default -> skipNumber();
        }
    }

    /** From its opening quote to past its closing one; true if it has an escape. */
    boolean skipText() throws GivenUp {
        at = endOfPlainText(at + 1);
        boolean escaped = false;
        while (current() != '"') {
            skipEscape();
            escaped = true;
            at = endOfPlainText(at);
        }
        at++;
        return escaped;
    }

    /** The first quote, backslash or control character, found eight bytes at a time. */
    private int endOfPlainText(int from) {
        int index = from;
        for (; index <= bytes.length - Long.BYTES; index += Long.BYTES) {
            long word = (long) WORDS.get(bytes, index);
            long found = (((word ^ (ONES * '"')) - ONES) | ((word ^ (ONES * '\\')) - ONES) | (word - ONES * ' '))
                    & ~word
                    & HIGH_BITS;
            if (found != 0) {
                return index + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (index < bytes.length && bytes[index] != '"' && bytes[index] != '\\' && (bytes[index] & 0xFF) >= ' ') {
            index++;
        }
        return index;
    }

    private void skipEscape() throws GivenUp {
        require(current() == '\\');
        at++;
        int digits = current() == 'u' ? 4 : 0;
        require(digits > 0 || "\"\\/bfnrt".indexOf(current()) >= 0);
        for (at++; digits > 0; digits--, at++) {
            require(HexFormat.isHexDigit(current()));
        }
    }

    private void skipWord(String word) throws GivenUp {
        for (int index = 0; index < word.length(); index++, at++) {
            require(current() == word.charAt(index));
        }
    }

    private void skipNumber() throws GivenUp {
        int start = at;
        at += current() == '-' ? 1 : 0;
        if (current() == '0') {
            at++;
        } else {
            skipDigits();
        }
        if (current() == '.') {
            at++;
            skipDigits();
        }
        if ((current() | ' ') == 'e') {
            at++;
            at += current() == '-' || current() == '+' ? 1 : 0;
            skipDigits();
        }
        require(at - start <= limits.maxDigits());
    }

    private void skipDigits() throws GivenUp {
        int start = at;
        while (current() >= '0' && current() <= '9') {
            at++;
        }
        require(at > start);
    }

    private boolean leave(char closing) {
        boolean ends = take(closing);
        depth -= ends ? 1 : 0;
        return ends;
    }

    private boolean take(char expected) {
        boolean isThere = peek() == expected;
        at += isThere ? 1 : 0;
        return isThere;
    }

    private byte current() {
        return at < bytes.length ? bytes[at] : 0;
    }

    static void require(boolean usual) throws GivenUp {
        if (!usual) {
            throw new GivenUp();
        }
    }
}
