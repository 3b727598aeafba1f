package dev.datamapper.format.table;

/** The characters of a cell that nobody reads. A row fills the same object again, which spares a string for each. */
final class UnreadText implements CharSequence {
    private static final int MAX_LENGTH = 1_024;

    private char[] characters = new char[32];
    private int length;

    /** Of a very long text it keeps the start, which shows what kind of cell it is. */
    UnreadText fill(char[] buffer, int offset, int count) {
        length = Math.min(count, MAX_LENGTH);
        if (length > characters.length) {
            characters = new char[Math.min(length * 2, MAX_LENGTH)];
        }
        System.arraycopy(buffer, offset, characters, 0, length);
        return this;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return characters[index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return new String(characters, start, end - start);
    }

    @Override
    public String toString() {
        return new String(characters, 0, length);
    }
}
