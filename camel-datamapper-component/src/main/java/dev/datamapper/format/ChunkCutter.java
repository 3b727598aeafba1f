package dev.datamapper.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Reads a stream ahead of its parser, in pieces that end where a format guesses that a record does. */
final class ChunkCutter implements Closeable {
    private static final byte[] NO_BYTES = {};

    /** Bytes of the input, from the array's start. */
    @SuppressWarnings("ArrayRecordComponent")
    record Piece(byte[] bytes, int length, boolean startsAtCut, boolean endsAtCut) {
        static final Piece EMPTY = new Piece(NO_BYTES, 0, false, false);

        /** Where its last character or line break starts, if it ends at a cut; else its length. */
        int closing() {
            boolean twoCharacters = length > 1 && bytes[length - 2] == '\r' && bytes[length - 1] == '\n';
            return !endsAtCut ? length : length - (twoCharacters ? 2 : 1);
        }
    }

    private final InputStream source;
    private final Deque<byte[]> spareBuffers = new ArrayDeque<>(0);

    /** What was read beyond the last piece. */
    private byte[] rest = NO_BYTES;

    private boolean isAtCut;
    private boolean ended;

    /** Held back until the parser gets there. */
    private @Nullable Exception failure;

    ChunkCutter(InputStream source) {
        this.source = source;
    }

    boolean isAtCut() {
        return isAtCut;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Reads so many bytes more, and gives those up to the last cut in them. */
    Piece next(ChunkFormat format, int count) {
        int size = rest.length + count;
        byte[] spare = spareBuffers.poll();
        byte[] bytes = spare != null && spare.length >= size ? spare : new byte[size + size / 8];
        System.arraycopy(rest, 0, bytes, 0, rest.length);
        int length = fill(bytes, rest.length, size);
        int cut = format.lastCut(bytes, length);
        Piece piece = new Piece(bytes, cut > 0 ? cut : length, isAtCut, cut > 0);
        rest = Arrays.copyOfRange(bytes, piece.length(), length);
        isAtCut = cut > 0;
        return piece;
    }

    /** What was read beyond the last piece, uncut. */
    Piece takeRest() {
        Piece piece = rest.length == 0 ? Piece.EMPTY : new Piece(rest, rest.length, false, false);
        rest = NO_BYTES;
        isAtCut = false;
        return piece;
    }

    /** For a piece that nobody reads any more. */
    void reuse(Piece piece) {
        spareBuffers.push(piece.bytes());
    }

    /** Reads past {@linkplain #takeRest the rest}, and no further than asked. */
    int readOn(byte[] into, int offset, int length) throws IOException {
        if (failure instanceof IOException unreadable) {
            throw unreadable;
        } else if (failure instanceof RuntimeException unreadable) {
            throw unreadable;
        }
        return ended ? -1 : source.read(into, offset, length);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private int fill(byte[] bytes, int from, int to) {
        int length = from;
        try {
            while (length < to && !ended) {
                int count = source.read(bytes, length, to - length);
                ended = count < 0;
                length += Math.max(0, count);
            }
        } catch (IOException | RuntimeException e) {
            failure = e;
            ended = true;
        }
        return length;
    }
}
