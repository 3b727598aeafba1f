package dev.datamapper.format.xlsx;

import java.util.stream.IntStream;
import org.codehaus.stax2.typed.TypedValueDecoder;

/** An attribute's trimmed value, where it stands in the parser's buffer. Cells are so many that strings would cost. */
final class AttributeChars extends TypedValueDecoder implements CharSequence {
    private static final String[] ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).toArray(String[]::new);

    private char[] buffer = {};
    private int start;
    private int length;

    @Override
    public void decode(char[] characters, int from, int to) {
        buffer = characters;
        start = from;
        length = to - from;
    }

    @Override
    public void decode(String value) {
        decode(value.toCharArray(), 0, value.length());
    }

    @Override
    public void handleEmptyValue() {
        length = 0;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return buffer[start + index];
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return toString().substring(from, to);
    }

    @Override
    public String toString() {
        return length == 1 && charAt(0) < ASCII.length ? ASCII[charAt(0)] : new String(buffer, start, length);
    }
}
