package dev.datamapper.format.xlsx;

/** Reads addresses such as {@code B7}. */
final class CellAddress {
    private static final int LETTERS = 26;

    private CellAddress() {}

    /** From 0; -1 where the address has no letters. */
    static int columnOf(CharSequence address) {
        long column = 0;
        for (int index = 0; index < address.length() && column < Integer.MAX_VALUE; index++) {
            int letter = address.charAt(index) | 0x20;
            if (letter >= 'a' && letter <= 'z') {
                column = column * LETTERS + (letter - 'a' + 1);
            }
        }
        return (int) Math.min(column - 1, Integer.MAX_VALUE - 1);
    }
}
