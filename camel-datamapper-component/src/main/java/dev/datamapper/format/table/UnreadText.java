package dev.datamapper.format.table;

/** The characters of a cell that nobody reads. A row fills the same object again, which spares a string for each. */
final class UnreadText implements CharSequence {
    private static final int MAX_LENGTH = 1_024;
    private static final char[] NONE = {};

    private char[] own = NONE;
    private char[] characters = NONE;
    private int start;
    private int length;

    /** Of a very long text it stands for the start, which shows what kind of cell it is. */
    void pointAt(char[] buffer, int offset, int count) {
        // Storing a reference costs far more than comparing one.
        if (characters != buffer) {
            characters = buffer;
        }
        start = offset;
        length = Math.min(count, MAX_LENGTH);
    }

    /** Copies its characters out of their buffer. */
    void keep() {
        if (length > own.length) {
            own = new char[Math.min(length * 2, MAX_LENGTH)];
        }
        System.arraycopy(characters, start, own, 0, length);
        pointAt(own, 0, length);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return characters[start + index];
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return new String(characters, start + from, to - from);
    }

    @Override
    public String toString() {
        return new String(characters, start, length);
    }
}
