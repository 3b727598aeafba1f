package dev.datamapper.format;

import dev.datamapper.spill.Spool;
import java.io.ByteArrayOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Where a JSON or XML writer puts the UTF-8 of its records. It brings them into the output's encoding, and can take back
 * a record that failed. No record is held whole.
 */
public final class RecordBytes {
    private static final int MAX_PENDING = 16 * 1024;

    private final Spool output;
    private final DocumentEncoding encoding;
    private final boolean tracksRecords;
    private final @Nullable Transcoder transcoder;

    private long recordStart;

    public RecordBytes(Spool output, DocumentEncoding encoding, boolean goesOnAfterErrors) {
        this.output = output;
        this.encoding = encoding;
        this.transcoder = encoding.isUtf8() ? null : new Transcoder();
        this.tracksRecords = goesOnAfterErrors || transcoder != null;
    }

    public OutputStream stream() {
        return transcoder != null ? transcoder : output;
    }

    public void begin() {
        if (tracksRecords) {
            recordStart = output.size();
        }
    }

    /** Keeps a complete record, of which the writer may still have a part in its buffer. */
    public void commit(Flushable writer) throws IOException {
        if (tracksRecords) {
            writer.flush();
            if (transcoder != null) {
                transcoder.drain();
            }
        }
    }

    /** Takes back all since the record began. The writer that was interrupted must not be used again. */
    public void discard() throws IOException {
        if (transcoder != null) {
            transcoder.pending.reset();
        }
        if (tracksRecords) {
            output.truncate(recordStart);
        }
    }

    private final class Transcoder extends OutputStream {
        private final ByteArrayOutputStream pending = new ByteArrayOutputStream();

        @Override
        public void write(int b) {
            pending.write(b);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) throws IOException {
            int at = offset;
            if (pending.size() > MAX_PENDING) {
                for (; at < offset + count && continuesCharacter(bytes[at]); at++) {
                    pending.write(bytes[at]);
                }
                if (at < offset + count) {
                    drain();
                }
            }
            pending.write(bytes, at, offset + count - at);
        }

        void drain() throws IOException {
            output.write(encoding.encode(pending.toString(StandardCharsets.UTF_8)));
            pending.reset();
        }

        private static boolean continuesCharacter(byte utf8) {
            return (utf8 & 0xC0) == 0x80;
        }
    }
}
