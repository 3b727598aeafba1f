package dev.datamapper.camel;

import java.io.IOException;
import org.apache.camel.Exchange;
import org.apache.camel.StreamCache;

/** A run's result as a stream. As a body it is still known as that result. */
final class MappedStream extends SpooledStream {
    private final MappedBytes result;

    MappedStream(MappedBytes result) throws IOException {
        super(result.spool());
        this.result = result;
    }

    MappedBytes result() {
        return result;
    }

    @Override
    public StreamCache copy(Exchange exchange) throws IOException {
        return new MappedStream(result);
    }
}
