package dev.datamapper.format.csv;

import dev.datamapper.format.Input;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/** A stream that can be opened only once, kept as it is read so that it can be read again from its start. */
final class RecordedStream implements Closeable {
    private final InputStream source;
    private final Spool recording;
    private final Input.Bytes bytes;

    RecordedStream(Input.Bytes once, Workspace workspace) throws IOException {
        source = once.opener().open();
        recording = workspace.newSpool();
        bytes = new Input.Bytes(
                () -> new SequenceInputStream(recording.open(), new Rest()), once.charset(), true, null, null);
    }

    /** Only the stream that was opened last may be read. */
    Input.Bytes bytes() {
        return bytes;
    }

    @Override
    public void close() throws IOException {
        recording.close();
        source.close();
    }

    private final class Rest extends InputStream {
        @Override
        public int read() throws IOException {
            int next = source.read();
            if (next >= 0) {
                recording.write(next);
            }
            return next;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = source.read(into, offset, length);
            if (count > 0) {
                recording.write(into, offset, count);
            }
            return count;
        }
    }
}
