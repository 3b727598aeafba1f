package dev.datamapper.format.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import java.nio.charset.StandardCharsets;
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
    private static final int NAME_BYTES = 2 * Long.BYTES;
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    /** The text is for the parser to read. */
    static final class GivenUp extends Exception {
        GivenUp() {
            super(null, null, false, false);
        }
    }

    /** A short name with its quotes and its colon, as two words to compare at once. */
    record PackedName(long first, long firstMask, long second, long secondMask, int length) {
        /** Null for a name that is longer, or needs an escape. */
        static @Nullable PackedName of(String name) {
            byte[] written = ('"' + name + "\":").getBytes(StandardCharsets.UTF_8);
            if (written.length > NAME_BYTES || name.chars().anyMatch(c -> c < ' ' || c == '"' || c == '\\')) {
                return null;
            }
            byte[] padded = Arrays.copyOf(written, NAME_BYTES);
            byte[] mask = new byte[NAME_BYTES];
            Arrays.fill(mask, 0, written.length, (byte) -1);
            return new PackedName(
                    word(padded, 0), word(mask, 0), word(padded, Long.BYTES), word(mask, Long.BYTES), written.length);
        }
    }

    private final byte[] bytes;
    private final Limits limits;
    private int position;
    private int depth;

    JsonSyntaxScanner(byte[] bytes, int offset, Limits limits) {
        this.bytes = bytes;
        this.position = offset;
        this.limits = limits;
    }

    int position() {
        return position;
    }

    /** Moves to the next byte that is no white space, and gives it; 0 at the end. */
    byte peek() {
        position = endOfSpace(position);
        return byteAt(position);
    }

    void expectEnd() throws GivenUp {
        require(endOfSpace(position) == bytes.length);
    }

    /** Passes an opening bracket; false, and past the closing one too, where nothing is between them. */
    boolean enter(char closing) throws GivenUp {
        require(depth < limits.maxDepth());
        position++;
        boolean isEmpty = peek() == closing;
        position += isEmpty ? 1 : 0;
        depth += isEmpty ? 0 : 1;
        return !isEmpty;
    }

    /** Passes the comma before another member, or else the closing bracket. */
    boolean hasMore(char closing) throws GivenUp {
        byte next = peek();
        position++;
        if (next == ',') {
            return true;
        }
        require(next == closing);
        depth--;
        return false;
    }

    /** Passes this name and its colon, if they are next. */
    boolean skipName(PackedName name) {
        int at = endOfSpace(position);
        if (at > bytes.length - NAME_BYTES
                || (word(bytes, at) & name.firstMask) != name.first
                || (word(bytes, at + Long.BYTES) & name.secondMask) != name.second) {
            return false;
        }
        position = at + name.length;
        return true;
    }

    /** Passes any name and its colon, and gives where its closing quote stands. */
    int skipName() throws GivenUp {
        int quote = closingQuoteOfName(endOfSpace(position));
        position = after(':', quote + 1);
        return quote;
    }

    /** From its opening quote to past its closing one; true if it has an escape. */
    boolean skipText() throws GivenUp {
        int plainEnd = endOfPlainText(position + 1);
        position = endOfText(plainEnd);
        return position > plainEnd + 1;
    }

    void skipValue() throws GivenUp {
        position = endOfValue(position, depth);
    }

    private int endOfValue(int from, int level) throws GivenUp {
        int at = endOfSpace(from);
        byte first = byteAt(at);
        return first == '{' || first == '[' ? endOfMembers(at, level + 1) : endOfScalar(first, at);
    }

    private int endOfMembers(int opening, int level) throws GivenUp {
        require(level <= limits.maxDepth());
        boolean named = bytes[opening] == '{';
        int closing = named ? '}' : ']';
        int at = endOfSpace(opening + 1);
        if (byteAt(at) == closing) {
            return at + 1;
        }
        while (true) {
            if (named) {
                at = endOfSpace(after(':', closingQuoteOfName(at) + 1));
            }
            byte first = byteAt(at);
            at = endOfSpace(first == '{' || first == '[' ? endOfMembers(at, level + 1) : endOfScalar(first, at));
            if (byteAt(at) != ',') {
                require(byteAt(at) == closing);
                return at + 1;
            }
            at = endOfSpace(at + 1);
        }
    }

    private int endOfScalar(byte first, int at) throws GivenUp {
        if (first == '"') {
            return endOfText(endOfPlainText(at + 1));
        }
        return first <= '9' ? endOfNumber(at) : endOfWord(at, first == 't' ? "true" : first == 'f' ? "false" : "null");
    }

    private int closingQuoteOfName(int opening) throws GivenUp {
        require(byteAt(opening) == '"');
        int quote = endOfPlainText(opening + 1);
        require(byteAt(quote) == '"');
        return quote;
    }

    private int endOfText(int plainEnd) throws GivenUp {
        int at = plainEnd;
        while (byteAt(at) != '"') {
            at = endOfPlainText(endOfEscape(at));
        }
        return at + 1;
    }

    /** The first quote, backslash or control character, found eight bytes at a time. */
    private int endOfPlainText(int from) {
        int at = from;
        while (at <= bytes.length - Long.BYTES) {
            long word = word(bytes, at);
            long found = (((word ^ (ONES * '"')) - ONES) | ((word ^ (ONES * '\\')) - ONES) | (word - ONES * ' '))
                    & ~word
                    & HIGH_BITS;
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
            }
            at += Long.BYTES;
        }
        while (at < bytes.length && bytes[at] != '"' && bytes[at] != '\\' && (bytes[at] & 0xFF) >= ' ') {
            at++;
        }
        return at;
    }

    private int endOfEscape(int at) throws GivenUp {
        require(byteAt(at) == '\\');
        if (byteAt(at + 1) != 'u') {
            require("\"\\/bfnrt".indexOf(byteAt(at + 1)) >= 0);
            return at + 2;
        }
        for (int digit = at + 2; digit < at + 6; digit++) {
            require(HexFormat.isHexDigit(byteAt(digit)));
        }
        return at + 6;
    }

    private int endOfWord(int at, String word) throws GivenUp {
        for (int index = 0; index < word.length(); index++) {
            require(byteAt(at + index) == word.charAt(index));
        }
        return at + word.length();
    }

    private int endOfNumber(int start) throws GivenUp {
        int at = byteAt(start) == '-' ? start + 1 : start;
        at = byteAt(at) == '0' ? at + 1 : endOfDigits(at);
        if (byteAt(at) == '.') {
            at = endOfDigits(at + 1);
        }
        if (byteAt(at) == 'e' || byteAt(at) == 'E') {
            at = endOfDigits(byteAt(at + 1) == '-' || byteAt(at + 1) == '+' ? at + 2 : at + 1);
        }
        require(at - start <= limits.maxDigits());
        return at;
    }

    private int endOfDigits(int from) throws GivenUp {
        int at = from;
        while (byteAt(at) >= '0' && byteAt(at) <= '9') {
            at++;
        }
        require(at > from);
        return at;
    }

    private int after(char expected, int from) throws GivenUp {
        int at = endOfSpace(from);
        require(byteAt(at) == expected);
        return at + 1;
    }

    private int endOfSpace(int from) {
        int at = from;
        for (byte next = byteAt(at); next <= ' ' && (next == ' ' || next == '\n' || next == '\r' || next == '\t'); ) {
            next = byteAt(++at);
        }
        return at;
    }

    private byte byteAt(int at) {
        return at < bytes.length ? bytes[at] : 0;
    }

    private static long word(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at);
    }

    static void require(boolean usual) throws GivenUp {
        if (!usual) {
            throw new GivenUp();
        }
    }
}
