package dev.datamapper.spark.task;

import dev.datamapper.expression.RecordOrigin;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes records into {@link Piece}s of a size that suits a task, and samples their keys on the way. */
final class PieceWriter implements Closeable {
    static final byte[] NO_KEY = {};

    private static final int SAMPLES_PER_PIECE = 64;

    private final ValueFile file;
    private final long maxBytes;
    private final boolean takesSamples;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Piece.KeySample> samples = new ArrayList<>();
    private long bytes;
    private long sampledBytes;

    /** @param takesSamples whether the records are to be sorted by ranges */
    PieceWriter(CompiledJob job, boolean takesSamples) {
        this.takesSamples = takesSamples;
        this.file = new ValueFile(job);
        this.maxBytes = 2 * job.setup().splitSize();
    }

    void add(byte[] key, @Nullable Object record, long position, RecordOrigin origin) {
        bytes += file.add(key, record, position, origin);
        if (takesSamples && (samples.isEmpty() || bytes - sampledBytes >= bytesPerSample())) {
            samples.add(new Piece.KeySample(key, position, bytes - sampledBytes));
            sampledBytes = bytes;
        }
        if (bytes >= maxBytes) {
            endPiece();
        }
    }

    /** The samples lie closer at the start, so that a small piece has some too. */
    private long bytesPerSample() {
        long most = maxBytes / SAMPLES_PER_PIECE;
        return Math.min(most, Math.max(most / SAMPLES_PER_PIECE, sampledBytes / 2));
    }

    /** Gives the pieces since the last call. */
    List<Piece> cut() {
        endPiece();
        List<Piece> written = List.copyOf(pieces);
        pieces.clear();
        return written;
    }

    private void endPiece() {
        String path = file.finish();
        if (path != null) {
            pieces.add(new Piece(path, bytes, List.copyOf(samples), 0, null));
        }
        samples.clear();
        bytes = 0;
        sampledBytes = 0;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
