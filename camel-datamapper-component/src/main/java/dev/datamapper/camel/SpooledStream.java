package dev.datamapper.camel;

import dev.datamapper.spill.SpoolSlice;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.camel.Exchange;
import org.apache.camel.StreamCache;

/** Spooled bytes as a stream that Camel can reset, and does not copy to the heap. */
class SpooledStream extends FilterInputStream implements StreamCache {
    private final SpoolSlice spool;

    SpooledStream(SpoolSlice spool) throws IOException {
        super(spool.open());
        this.spool = spool;
    }

    /** {@link #reset} must lead to the start. */
    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public synchronized void reset() {
        try {
            in = spool.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        spool.writeTo(out);
    }

    @Override
    public StreamCache copy(Exchange exchange) throws IOException {
        return new SpooledStream(spool);
    }

    @Override
    public boolean inMemory() {
        return spool.inMemory();
    }

    @Override
    public long length() {
        return spool.size();
    }

    @Override
    public long position() {
        return -1;
    }
}
