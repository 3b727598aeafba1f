package dev.datamapper.format.table;

import dev.datamapper.format.RecordWriter;
import dev.datamapper.value.Struct;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes records as lines of text, between a header line and a trailer line. A format says how cells make a line. */
public abstract class LineWriter implements RecordWriter, RecordLines.Sink {
    private final LinePlan lines;
    private final TextOutput text;

    protected LineWriter(LinePlan lines, TextOutput text) {
        this.lines = lines;
        this.text = text;
    }

    @Override
    public void write(@Nullable Object record) throws IOException {
        write(lines.records(), record);
    }

    @Override
    public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
        write(lines.trailer(), trailer);
        lines.header().write(header, this);
        writeColumnNames();
        text.putInFront();
    }

    @Override
    public void flush() throws IOException {
        text.flush();
    }

    protected final TextOutput text() {
        return text;
    }

    /** Forgets what a refused record left behind. */
    protected void startRecord() {
        text.discardRecord();
    }

    /** Writes what stands between the header line and the first record. */
    protected void writeColumnNames() {}

    private void write(RecordLines kind, @Nullable Object record) throws IOException {
        startRecord();
        kind.write(record, this);
        text.endRecord();
    }
}
