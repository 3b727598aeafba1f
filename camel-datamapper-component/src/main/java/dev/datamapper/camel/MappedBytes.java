package dev.datamapper.camel;

import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.datamapper.definition.Format;
import dev.datamapper.engine.Handover;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.SpoolSlice;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.apache.camel.Exchange;
import org.apache.camel.StreamCache;
import org.jspecify.annotations.Nullable;

/**
 * The body that a run gives, in memory or on disk. Each reader gets a stream of its own, so it can be read any number of
 * times, by any thread, also after the exchange is done. As a {@link StreamCache}, it is never copied by Camel.
 */
@JsonSerialize(using = MappedBytesSerializer.class)
public class MappedBytes implements StreamCache {
    private final SpoolSlice spool;
    private final Format format;
    private final @Nullable Charset charset;
    private final @Nullable Handover handover;

    MappedBytes(Spool spool, Format format, @Nullable Charset charset) {
        this(SpoolSlice.of(spool), format, charset, null);
    }

    MappedBytes(SpoolSlice spool, Format format, @Nullable Charset charset, @Nullable Handover handover) {
        this.handover = handover;
        this.spool = spool;
        this.format = format;
        this.charset = charset;
    }

    /** For the forms that {@link SinkBodies} gives it. */
    MappedBytes(MappedBytes result) {
        this(result.spool, result.format, result.charset, result.handover);
    }

    @Nullable
    Handover handover() {
        return handover;
    }

    SpoolSlice spool() {
        return spool;
    }

    public Format format() {
        return format;
    }

    /** Null for a format that is not text. */
    public @Nullable Charset charset() {
        return charset;
    }

    public InputStream open() throws IOException {
        return spool.open();
    }

    public byte[] toByteArray() throws IOException {
        return spool.toByteArray();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        spool.writeTo(out);
    }

    @Override
    public long length() {
        return spool.size();
    }

    @Override
    public boolean inMemory() {
        return spool.inMemory();
    }

    @Override
    public StreamCache copy(Exchange exchange) {
        return this;
    }

    @Override
    public void reset() {
        // There is no shared position to go back from.
    }

    @Override
    public long position() {
        return 0;
    }

    @Override
    public String toString() {
        return length() + " bytes of " + format;
    }
}
