package dev.datamapper.format;

import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import java.io.IOException;

/** Writes a format that can hold several sheets in one file. */
public interface WorkbookWriter extends FormatWriter {
    /** One file being written. A sheet is finished before the next is started. */
    interface Sheets {
        /** @param name is changed as far as the format needs; the sheet is there once its writer has finished */
        RecordWriter next(String name);

        void finish() throws IOException;
    }

    Sheets openSheets(Spool output, Workspace workspace);
}
