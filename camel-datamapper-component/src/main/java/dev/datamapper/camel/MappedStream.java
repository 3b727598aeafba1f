package dev.datamapper.camel;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.camel.Exchange;
import org.apache.camel.StreamCache;

/** A run's result as a stream. As a body it is not copied to the heap by Camel, and is still known as that result. */
final class MappedStream extends FilterInputStream implements StreamCache {
    private final MappedBytes result;

    MappedStream(MappedBytes result) throws IOException {
        super(result.open());
        this.result = result;
    }

    MappedBytes result() {
        return result;
    }

    /** {@link #reset} must lead to the start. */
    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public synchronized void reset() {
        try {
            in = result.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        result.writeTo(out);
    }

    @Override
    public StreamCache copy(Exchange exchange) throws IOException {
        return new MappedStream(result);
    }

    @Override
    public boolean inMemory() {
        return result.inMemory();
    }

    @Override
    public long length() {
        return result.length();
    }

    @Override
    public long position() {
        return -1;
    }
}
