package dev.datamapper.format;

import dev.datamapper.spill.Spool;
import java.io.ByteArrayOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a JSON or XML writer puts the UTF-8 of its records. That is the output itself, unless a record must be held until
 * it is complete: to be encoded again, or because it may have to be taken back.
 */
public final class RecordBytes {
    private final Spool output;
    private final DocumentEncoding encoding;
    private final @Nullable ByteArrayOutputStream held;

    public RecordBytes(Spool output, DocumentEncoding encoding, boolean goesOnAfterErrors) {
        this.output = output;
        this.encoding = encoding;
        this.held = goesOnAfterErrors || !encoding.isUtf8() ? new ByteArrayOutputStream() : null;
    }

    public OutputStream stream() {
        return held != null ? held : output;
    }

    /** Keeps a complete record, of which the writer may still have a part in its buffer. */
    public void commit(Flushable writer) throws IOException {
        if (held != null) {
            writer.flush();
            encoding.write(held.toByteArray(), held.size(), output);
            held.reset();
        }
    }

    /** Takes back all since the last commit. The writer that was interrupted must not be used again. */
    public void discard() {
        if (held != null) {
            held.reset();
        }
    }
}
