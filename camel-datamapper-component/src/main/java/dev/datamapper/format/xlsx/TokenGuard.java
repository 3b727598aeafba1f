package dev.datamapper.format.xlsx;

import dev.datamapper.spill.BlockStream;
import java.io.IOException;
import java.io.InputStream;

/** Stops a parser that reads too far for one event. It holds a text or a tag whole, however long that is. */
final class TokenGuard extends BlockStream {
    private final InputStream bytes;
    private long allowed = WorkbookPart.MAX_TEXT;

    TokenGuard(InputStream bytes) {
        this.bytes = bytes;
    }

    void nextEvent() {
        allowed = WorkbookPart.MAX_TEXT;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (allowed < 0) {
            throw WorkbookPart.tooLong();
        }
        int count = bytes.read(into, offset, length);
        allowed -= Math.max(0, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
