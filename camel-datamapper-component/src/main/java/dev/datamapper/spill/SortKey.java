package dev.datamapper.spill;

import dev.datamapper.value.Arithmetic;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds bytes that order, compared as unsigned, as the parts that they were made from do. It can be used again. */
public final class SortKey implements Comparable<SortKey> {
    private static final int NEGATIVE = 1;
    private static final int ZERO = 2;
    private static final int POSITIVE = 3;
    private static final int INSTANT = 4;
    private static final int TEXT = 5;
    private static final int NULL = 0xFF;
    private static final int END = 0;

    /** Whole numbers below this take one byte. */
    private static final int SMALL = 128;

    private static final int FIRST_SMALL = 16;

    private final ByteSink out = new ByteSink();

    public SortKey clear() {
        out.length = 0;
        return this;
    }

    /**
     * Numbers come first, then instants, then text by code point. Descending reverses all that, but null is always last.
     *
     * @param sortValue null, a {@code BigDecimal}, an {@code Instant} or a {@code String}
     */
    public SortKey addOrdered(@Nullable Object sortValue, boolean descending) {
        int start = out.length;
        if (sortValue == null) {
            out.put(NULL);
            return this;
        } else if (sortValue instanceof String text) {
            out.put(TEXT);
            addText(text);
        } else if (sortValue instanceof BigDecimal number) {
            addNumber(number);
        } else {
            Instant instant = (Instant) sortValue;
            out.put(INSTANT);
            addLong(instant.getEpochSecond()).addLong(instant.getNano());
        }
        if (descending) {
            invertFrom(start);
        }
        return this;
    }

    /** Text by code point: UTF-8, with each byte raised by one so that zero can end it. */
    public SortKey addText(String text) {
        int count = text.length();
        out.ensure(count);
        byte[] bytes = out.bytes;
        int at = out.length;
        int i = 0;
        for (; i < count && text.charAt(i) < 0x80; i++) {
            bytes[at + i] = (byte) (text.charAt(i) + 1);
        }
        out.length += i;
        while (i < count) {
            int codePoint = text.codePointAt(i);
            addCodePoint(codePoint);
            i += Character.charCount(codePoint);
        }
        out.put(END);
        return this;
    }

    /** A first byte that is a small number itself, or else gives the sign and how many bytes follow. */
    public SortKey addLong(long number) {
        if (number >= 0 && number < SMALL) {
            out.put(FIRST_SMALL + (int) number);
            return this;
        }
        int count = Long.BYTES - Long.numberOfLeadingZeros(number < 0 ? ~number : number) / 8;
        out.put(number < 0 ? FIRST_SMALL - 1 - count : FIRST_SMALL + SMALL + count);
        for (int shift = 8 * (count - 1); shift >= 0; shift -= 8) {
            out.put((int) (number >> shift));
        }
        return this;
    }

    /** Adds the parts of a key that has been through {@link #toBytes}. */
    public SortKey addParts(byte[] key) {
        out.put(key, 0, key.length);
        return this;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(out.bytes, out.length);
    }

    @Override
    public int compareTo(SortKey other) {
        return Arrays.compareUnsigned(out.bytes, 0, out.length, other.out.bytes, 0, other.out.length);
    }

    byte[] bytes() {
        return out.bytes;
    }

    int length() {
        return out.length;
    }

    private void addCodePoint(int codePoint) {
        int following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        int lead = following == 0 ? 0 : (0xFF80 >> following) & 0xFF;
        out.put((lead | codePoint >> (6 * following)) + 1);
        for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
            out.put((0x80 | (codePoint >> shift & 0x3F)) + 1);
        }
    }

    /** The sign, the exponent, and the digits in pairs without trailing zeros, each pair raised by one. */
    private void addNumber(BigDecimal number) {
        int sign = number.signum();
        out.put(sign < 0 ? NEGATIVE : sign == 0 ? ZERO : POSITIVE);
        if (sign == 0) {
            return;
        }
        int start = out.length;
        int digits = number.precision();
        addLong((long) digits - number.scale());
        int pairs = (digits + 1) / 2;
        out.ensure(pairs);
        if (digits <= ValueEncoder.LONG_DIGITS) {
            long rest = Math.abs(Arithmetic.unscaled(number)) * (digits % 2 == 0 ? 1 : 10);
            for (int pair = pairs - 1; pair >= 0; pair--, rest /= 100) {
                out.bytes[out.length + pair] = (byte) (rest % 100 + 1);
            }
        } else {
            String all = number.unscaledValue().abs() + "0";
            for (int pair = 0; pair < pairs; pair++) {
                out.bytes[out.length + pair] = (byte) (Integer.parseInt(all, 2 * pair, 2 * pair + 2, 10) + 1);
            }
        }
        out.length += pairs;
        while (out.bytes[out.length - 1] == 1) {
            out.length--;
        }
        out.put(END);
        if (sign < 0) {
            invertFrom(start);
        }
    }

    private void invertFrom(int start) {
        for (int i = start; i < out.length; i++) {
            out.bytes[i] = (byte) ~out.bytes[i];
        }
    }
}
