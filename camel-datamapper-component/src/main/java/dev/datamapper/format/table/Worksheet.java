package dev.datamapper.format.table;

import java.io.IOException;

/** What a workbook knows about a table beyond its rows. */
public interface Worksheet {
    String name();

    /** The last line of the merged cell that starts here; this line where none does. */
    long lastLineOfMerge(long line, int column) throws IOException;

    /** The last column of the merged cell that starts here; this column where none does. */
    int lastColumnOfMerge(long line, int column) throws IOException;
}
