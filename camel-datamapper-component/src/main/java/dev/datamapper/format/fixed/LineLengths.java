package dev.datamapper.format.fixed;

import dev.datamapper.format.table.TableOptions;
import java.util.List;

/** What the lines of one layout, or of a table, have shown of their lengths. */
final class LineLengths {
    final List<TableOptions.Column> columns;

    /** Where the last column ends, and where it starts. */
    final int width;

    final int lastStart;

    long lines;
    int shortest = Integer.MAX_VALUE;
    int longest;

    /** The greatest length below the longest; 0 when all lines are alike. */
    int nextLongest;

    /** The first of the longest lines, its number, and how many there are. */
    String longestText = "";

    long longestLine;
    long longestLines;

    LineLengths(List<TableOptions.Column> columns) {
        this.columns = columns;
        long end = columns.isEmpty() ? 1 : 0;
        int start = 0;
        for (TableOptions.Column column : columns) {
            end = Math.max(end, (long) column.start() + column.width());
            start = Math.max(start, column.start());
        }
        width = (int) Math.min(Integer.MAX_VALUE, end);
        lastStart = start;
    }

    void add(String text, int length, long line) {
        lines++;
        shortest = Math.min(shortest, length);
        addLong(text, length, line, 1);
    }

    Object[] findings() {
        return new Object[] {
            lines, (long) shortest, longestText, (long) longest, longestLine, longestLines, (long) nextLongest
        };
    }

    void add(Object[] later, long linesBefore) {
        lines += (Long) later[0];
        shortest = Math.min(shortest, ((Long) later[1]).intValue());
        addLong((String) later[2], ((Long) later[3]).intValue(), linesBefore + (Long) later[4], (Long) later[5]);
        nextLongest = Math.max(nextLongest, ((Long) later[6]).intValue());
    }

    private void addLong(String text, int length, long line, long count) {
        if (length == longest) {
            longestLines += count;
        } else if (length > longest) {
            nextLongest = longest;
            longest = length;
            longestText = text;
            longestLine = line;
            longestLines = count;
        } else {
            nextLongest = Math.max(nextLongest, length);
        }
    }

    /** Whether the longest line has text past the columns, and is the only one, longer than most or a multiple of another. */
    boolean hasOverlongLine() {
        return longest > width
                && (isLongestRare() || (shortest >= width && shortest < longest && longest % shortest == 0));
    }

    boolean isLongestRare() {
        return lines == 1 || longestLines * 2 <= lines;
    }
}
