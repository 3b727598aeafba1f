package dev.datamapper.spark.task;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.SortPart;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sending side of a shuffle. Records travel in blocks, so that Spark handles few objects and never looks into one. */
public final class Routing implements Iterator<Routing.Block>, Closeable {
    private static final long MAX_BYTES =
            Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 32);

    /** @param areRows whether they are those of a step's other input */
    public record Batch(List<Piece> pieces, boolean areRows) implements Serializable {}

    @SuppressWarnings("ArrayRecordComponent")
    public record Block(int bucket, byte[] bytes) {}

    /** Says where the records of one batch go. */
    interface Router extends Closeable {
        /** @param order empty, and to be filled with what orders the record in its bucket */
        int bucketOf(Piece.Entry entry, SortKey order);

        default RecordOrigin originOf(Piece.Entry entry) {
            return entry.origin();
        }

        @Override
        default void close() throws IOException {}
    }

    private final Storage storage;
    private final Router router;
    private final boolean areRows;
    private final Iterator<Piece> pieces;
    private final SortKey order = new SortKey();
    private final @Nullable SortPart[] parts;
    private Piece.@Nullable Cursor entries;
    private int nextBucket;

    Routing(CompiledJob job, Batch batch, int buckets, Router router) {
        this.storage = job.storage();
        this.router = router;
        this.areRows = batch.areRows();
        this.pieces = batch.pieces().iterator();
        this.parts = new SortPart[buckets];
        this.nextBucket = buckets;
    }

    /** @param bounds the last order of each bucket but the last */
    public static Routing byRange(CompiledJob job, Batch batch, List<byte[]> bounds) {
        List<SortKey> lasts =
                bounds.stream().map(bound -> new SortKey().addParts(bound)).toList();
        return new Routing(job, batch, bounds.size() + 1, (entry, order) -> {
            int found = Collections.binarySearch(lasts, orderOf(entry.key(), entry.position(), order));
            return found >= 0 ? found : -found - 1;
        });
    }

    /** Records of one key stay as they came, and may still go to different buckets of a sort. */
    public static SortKey orderOf(byte[] key, long position, SortKey empty) {
        return empty.addParts(key).addLong(position);
    }

    @Override
    public boolean hasNext() {
        while (nextBucket < parts.length && parts[nextBucket] == null) {
            nextBucket++;
        }
        try {
            return nextBucket < parts.length || (fill() && hasNext());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Block next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        SortPart part = Objects.requireNonNull(parts[nextBucket]);
        parts[nextBucket] = null;
        return new Block(nextBucket, Packed.of(areRows, part.packed()).bytes());
    }

    /** False when no record was left. */
    private boolean fill() throws IOException {
        long bytes = 0;
        while (bytes < MAX_BYTES) {
            Piece.Entry entry = nextEntry();
            if (entry == null) {
                break;
            }
            int bucket = router.bucketOf(entry, order.clear());
            SortPart part = parts[bucket] != null ? parts[bucket] : new SortPart();
            parts[bucket] = part;
            bytes += part.add(order, new @Nullable Object[] {entry.record(), router.originOf(entry)});
        }
        nextBucket = bytes > 0 ? 0 : parts.length;
        return bytes > 0;
    }

    private Piece.@Nullable Entry nextEntry() throws IOException {
        while (true) {
            if (entries != null) {
                Piece.Entry entry = entries.next();
                if (entry != null) {
                    return entry;
                }
                entries.close();
                entries = null;
            }
            if (!pieces.hasNext()) {
                return null;
            }
            entries = pieces.next().open(storage);
        }
    }

    @Override
    public void close() throws IOException {
        try (router) {
            if (entries != null) {
                entries.close();
            }
        }
    }
}
