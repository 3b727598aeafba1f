package dev.datamapper.format;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Cuts a text between lines. */
public class LineChunks implements ChunkFormat {
    @FunctionalInterface
    public interface TextReader {
        /** As {@link ChunkFormat#read}. */
        Summary read(Reader text, ElementSink sink) throws IOException;
    }

    private final Charset charset;
    private final TextReader reader;

    public LineChunks(Charset charset, TextReader reader) {
        this.charset = charset;
        this.reader = reader;
    }

    /** Whether each line can be decoded on its own, and no character holds the byte of a line break. */
    public static boolean canCut(Charset charset) {
        return charset.equals(StandardCharsets.UTF_8)
                || (charset.canEncode()
                        && charset.newEncoder().maxBytesPerChar() == 1
                        && Arrays.equals("\r\n".getBytes(charset), new byte[] {'\r', '\n'}));
    }

    /** Behind the break that ends the last line with any text. A byte must follow, to show that the break is whole. */
    @Override
    public int lastCut(byte[] bytes, int length) {
        for (int at = length - 2; at > 0; at--) {
            if (isBreak(bytes[at]) && !isBreak(bytes[at - 1])) {
                int end = bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : at + 1;
                if (end < length) {
                    return end;
                }
            }
        }
        return 0;
    }

    /** A byte order mark at its start is text, as it is to the reader of the whole. */
    @Override
    public final Summary read(byte[] bytes, int length, ElementSink sink) throws IOException {
        return reader.read(new StrictReader(charset, ByteBuffer.wrap(bytes, 0, length), null), sink);
    }

    protected static boolean isBreak(byte b) {
        return b == '\n' || b == '\r';
    }
}
