package dev.datamapper.problem;

import java.math.BigDecimal;

/**
 * The sizes past which work is refused. Each is a component option of the same name.
 *
 * @param maxDepth levels of nesting in data, a mapping or an expression
 * @param maxTextLength characters in one text value or line
 * @param maxListSize elements in one computed list
 * @param maxDigits digits of a number, its exponent written out
 * @param maxColumns columns of a table
 * @param maxMappingSize bytes of a mapping file, its aliases expanded
 * @param maxScriptMillis the work of one run of one script
 */
public record Limits(
        int maxDepth,
        int maxTextLength,
        int maxListSize,
        int maxDigits,
        int maxColumns,
        int maxMappingSize,
        int maxScriptMillis) {
    /** While it is read, a text takes several times its size. */
    private static final int LONGEST_TEXT =
            (int) Math.min(20_000_000, Runtime.getRuntime().maxMemory() / 8);

    private static final long BYTES_PER_ELEMENT = 100;
    private static final long LONGEST_HELD_LIST = Runtime.getRuntime().maxMemory() / BYTES_PER_ELEMENT;

    private static final long HEAVIEST_VALUE = Runtime.getRuntime().maxMemory() / 2;

    public static final Limits DEFAULT =
            new Limits(200, LONGEST_TEXT, 10_000_000, 1_000, 16_384, 3 * 1024 * 1024, 1_000);

    public String tooDeep() {
        return "nesting is deeper than the limit of " + maxDepth + " levels (maxDepth)";
    }

    public String tooLong() {
        return "a text or line is longer than the limit of " + maxTextLength + " characters (maxTextLength)";
    }

    public String tooManyDigits() {
        return "a number has more than the limit of " + maxDigits + " digits (maxDigits)";
    }

    public String tooManyColumns() {
        return "there are more than the limit of " + maxColumns + " columns (maxColumns)";
    }

    public void checkTextLength(long length) {
        if (length > maxTextLength) {
            throw new ValueException(tooLong());
        }
        JobAllowance.need(Character.BYTES * length);
    }

    /** For a list whose elements are all in memory. */
    public void checkListSize(long size) {
        checkMaxListSize(size);
        checkHeldList(size);
    }

    /** For a list that is no longer than another, but takes memory where that may not. */
    public void checkHeldList(long size) {
        if (size > LONGEST_HELD_LIST) {
            throw new ValueException("a computed list has more than " + LONGEST_HELD_LIST + " elements, one for every "
                    + BYTES_PER_ELEMENT + " bytes of the heap: give Java more with -Xmx");
        }
        JobAllowance.need(BYTES_PER_ELEMENT * size);
    }

    /** For a list or text that is being computed, and takes so many bytes. */
    public void checkHeldBytes(long bytes) {
        if (bytes > HEAVIEST_VALUE) {
            throw new ValueException("a computed list or text needs more than " + (HEAVIEST_VALUE >> 20)
                    + " MB, half of the heap: give Java more with -Xmx");
        }
        JobAllowance.needAtOnce(bytes);
    }

    /** For a list that takes no memory, or whose memory is weighed elsewhere. */
    public void checkListLength(long size) {
        checkMaxListSize(size);
        // Most of what is done with it takes memory for each element.
        JobAllowance.need(BYTES_PER_ELEMENT * size);
    }

    private void checkMaxListSize(long size) {
        if (size > maxListSize) {
            throw new ValueException("a list has more than the limit of " + maxListSize + " elements (maxListSize)");
        }
    }

    /** Whether the number, written without an exponent, stays within the limit. */
    public boolean allows(BigDecimal number) {
        long scale = number.scale();
        return (scale < 0 ? number.precision() - scale : Math.max(number.precision(), scale)) <= maxDigits;
    }

    public BigDecimal checkDigits(BigDecimal number) {
        if (!allows(number)) {
            throw new ValueException(tooManyDigits());
        }
        return number;
    }
}
