package dev.datamapper.format.csv;

import java.util.regex.Pattern;

/** Notices a quoted cell that is really whole rows, between two cells that hold nothing but a quote. */
final class DittoMarkCheck {
    private final String separator;
    private int firstLineCells;
    private int cellsUpToEnd;
    private int lastLineCells;

    DittoMarkCheck(String separator) {
        this.separator = separator;
    }

    /** Looks at a quoted cell that is not empty. */
    void look(char[] buffer, int offset, int length, int column) {
        if (isEdge(buffer[offset], separator.charAt(0))
                && isEdge(buffer[offset + length - 1], separator.charAt(separator.length() - 1))) {
            lookClosely(new String(buffer, offset, length), column);
        }
    }

    /** To be called at the end of each row: whether each of its lines has the same number of cells. */
    boolean joinedRows(int cells) {
        boolean joined = firstLineCells > 0 && firstLineCells == lastLineCells + cells - cellsUpToEnd;
        firstLineCells = 0;
        return joined;
    }

    private void lookClosely(String cell, int column) {
        String[] lines = cell.split("\r\n?|\n", -1);
        String[] first = cellsOf(lines[0]);
        String[] last = cellsOf(lines[lines.length - 1]);
        if (lines.length == 1 || !first[0].isBlank() || !last[last.length - 1].isBlank()) {
            return;
        }
        int width = column + first.length;
        for (int index = 1; index < lines.length - 1; index++) {
            if (!lines[index].isBlank() && cellsOf(lines[index]).length != width) {
                return;
            }
        }
        firstLineCells = width;
        lastLineCells = last.length;
        cellsUpToEnd = column + 1;
    }

    private String[] cellsOf(String line) {
        return line.split(Pattern.quote(separator), -1);
    }

    private static boolean isEdge(char c, char ofSeparator) {
        return c == ofSeparator || c <= ' ';
    }
}
