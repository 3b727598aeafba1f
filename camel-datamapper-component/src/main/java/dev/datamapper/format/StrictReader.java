package dev.datamapper.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/**
 * A charset's decoder as a reader. Unlike {@link InputStreamReader}, it gives all the text before bytes that do not decode
 * and only then fails, so that their line is known.
 */
final class StrictReader extends Reader {
    private static final int BUFFER_BYTES = 16 * 1024;

    private static final int SHORT_ASCII = 8;
    private static final int MIXED_BYTES_PER_CALL = 16;

    private final CharsetDecoder decoder;
    private final InputStream rest;
    private final ByteBuffer bytes;
    private final CharBuffer pair = CharBuffer.allocate(2).limit(0);
    private int end;
    private boolean ended;

    /** @param rest what follows the start; null when that is all */
    StrictReader(Charset charset, ByteBuffer start, @Nullable InputStream rest) {
        this.decoder = charset.newDecoder();
        this.rest = rest != null ? rest : InputStream.nullInputStream();
        this.bytes = rest == null
                ? start
                : ByteBuffer.allocate(BUFFER_BYTES + start.remaining())
                        .put(start)
                        .flip();
        this.end = bytes.limit();
        this.ended = rest == null;
    }

    Charset charset() {
        return decoder.charset();
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (length == 1 && !pair.hasRemaining()) {
            // One character may be half of a pair, which a decoder gives only whole.
            decode(pair.clear());
            pair.flip();
        }
        if (length > 0 && pair.hasRemaining()) {
            into[offset] = pair.get();
            return 1;
        }
        return length == 0 ? 0 : length == 1 ? -1 : decode(CharBuffer.wrap(into, offset, length));
    }

    /** Gives the number of characters, or -1 at the end. */
    private int decode(CharBuffer text) throws IOException {
        int start = text.position();
        while (true) {
            bytes.limit(endOfNextCall(text.remaining()));
            boolean isAll = bytes.limit() == end;
            CoderResult result = decoder.decode(bytes, text, isAll && ended);
            if (result.isUnderflow() && !isAll) {
                continue;
            }
            if (text.position() > start) {
                return text.position() - start;
            } else if (result.isError()) {
                result.throwException();
            } else if (ended) {
                return -1;
            }
            fill();
        }
    }

    /** The JDK decodes many times as fast when a call has only ASCII, so each run of it that is worth a call gets one. */
    private int endOfNextCall(int room) {
        int from = bytes.position();
        int offset = bytes.arrayOffset();
        int ascii = AsciiRuns.end(bytes.array(), offset + from, offset + from + Math.min(room, end - from)) - offset;
        return ascii - from >= SHORT_ASCII ? ascii : from + Math.min(end - from, MIXED_BYTES_PER_CALL);
    }

    private void fill() throws IOException {
        bytes.compact();
        int count = rest.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        end = bytes.position() + Math.max(0, count);
        bytes.position(0);
    }

    @Override
    public void close() throws IOException {
        rest.close();
    }
}
