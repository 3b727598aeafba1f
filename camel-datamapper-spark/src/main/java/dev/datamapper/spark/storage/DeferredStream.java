package dev.datamapper.spark.storage;

import dev.datamapper.format.Input;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Opens another stream when it is first read. */
final class DeferredStream extends InputStream {
    private final Input.Opener<InputStream> opener;
    private @Nullable InputStream opened;

    DeferredStream(Input.Opener<InputStream> opener) {
        this.opener = opener;
    }

    private InputStream stream() throws IOException {
        if (opened == null) {
            opened = opener.open();
        }
        return opened;
    }

    @Override
    public int read() throws IOException {
        return stream().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return stream().read(into, offset, length);
    }

    @Override
    public void close() throws IOException {
        if (opened != null) {
            opened.close();
        }
    }
}
