package dev.datamapper.format.csv;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * Gives a parser a text, and keeps the block that it gave last. The parser may move its own copy at any time, even within a
 * row; this one changes only after a warning, so cells can point into it.
 */
final class LatestBlock extends Reader {
    private static final int SIZE = 8 * 1024;

    final char[] characters = new char[SIZE];
    private final Reader text;
    private final Runnable beforeChange;
    private char @Nullable [] parserBuffer;
    private int startInParser;

    LatestBlock(Reader text, Runnable beforeChange) {
        this.text = text;
        this.beforeChange = beforeChange;
    }

    /** False for a cell that began in an earlier block, or that the parser has put together elsewhere. */
    boolean holds(char[] buffer, int offset) {
        return buffer == parserBuffer && offset >= startInParser;
    }

    int indexOf(int offsetInParser) {
        return offsetInParser - startInParser;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        beforeChange.run();
        parserBuffer = into;
        startInParser = offset;
        int count = text.read(characters, 0, Math.min(length, SIZE));
        System.arraycopy(characters, 0, into, offset, Math.max(0, count));
        return count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
