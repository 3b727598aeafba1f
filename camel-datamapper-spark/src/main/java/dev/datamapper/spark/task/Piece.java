package dev.datamapper.spark.task;

import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spill.PortableStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of records that wait for a shuffle. The task that wrote it numbered them from 1; the driver says what came before.
 *
 * @param offset the {@link OriginOffset}; null where the origins are those of the whole input
 */
public record Piece(
        String file,
        long bytes,
        List<KeySample> samples,
        long positionsBefore,
        @Nullable Packed offset) implements Serializable {

    /**
     * @param key empty where the position alone gives the order
     * @param position that with which the record entered its step
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Entry(byte[] key, @Nullable Object record, long position, RecordOrigin origin) {}

    /** @param bytes how many it stands for */
    @SuppressWarnings("ArrayRecordComponent")
    public record KeySample(byte[] key, long position, long bytes) implements Serializable {}

    public Piece behind(long positions, @Nullable OriginOffset origins) {
        return new Piece(
                file,
                bytes,
                samples,
                positions,
                origins == null
                        ? null
                        : Packed.of(new RecordOrigin(origins.records(), origins.lines(), List.of(), origins.source())));
    }

    public static long bytesOf(List<Piece> pieces) {
        return pieces.stream().mapToLong(Piece::bytes).sum();
    }

    public Cursor open(Storage storage) throws IOException {
        return new Cursor(this, storage.open(file));
    }

    /** Gives the entries with their places in the whole input. */
    public static final class Cursor implements Closeable {
        private final InputStream in;
        private final PortableStream.Reader reader;
        private final long positionsBefore;
        private final @Nullable OriginOffset origins;

        private Cursor(Piece piece, InputStream in) {
            this.in = in;
            this.reader = new PortableStream.Reader(in);
            this.positionsBefore = piece.positionsBefore;
            this.origins = piece.offset != null && piece.offset.values()[0] instanceof RecordOrigin before
                    ? new OriginOffset(before.number(), before.line(), before.source())
                    : null;
        }

        /** Null after the last. */
        public @Nullable Entry next() throws IOException {
            if (!(reader.next() instanceof Object[] entry)) {
                return null;
            }
            RecordOrigin origin = (RecordOrigin) entry[3];
            return new Entry(
                    (byte[]) entry[0],
                    entry[1],
                    positionsBefore + (Long) entry[2],
                    origins == null ? origin : origins.of(origin));
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
