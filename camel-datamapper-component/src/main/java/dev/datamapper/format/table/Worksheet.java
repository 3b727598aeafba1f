package dev.datamapper.format.table;

import java.io.IOException;

/** What a workbook knows about a table beyond its rows. */
public interface Worksheet {
    /** The merged cells of a sheet, by the line and column where each starts. */
    interface Merges {
        /** This line where none starts here. */
        long lastLine(long line, int column);

        /** This column where none starts here. */
        int lastColumn(long line, int column);
    }

    String name();

    Merges mergedRanges() throws IOException;

    /** The same for other threads. It leaves their work to the run's own where it would have to read the file. */
    default Worksheet forChunks() {
        return this;
    }
}
