package dev.datamapper.spill;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Values that are added once and then read as often as asked: in memory while they are few, else on disk. */
public final class ValueSpool implements Iterable<@Nullable Object>, AutoCloseable {
    private final Spool bytes;
    private final ValueEncoder encoder;
    private long size;

    ValueSpool(Spool bytes) {
        this(bytes, new ValueEncoder());
    }

    private ValueSpool(Spool bytes, ValueEncoder encoder) {
        this.bytes = bytes;
        this.encoder = encoder;
    }

    /** One that must not outlive its run, since it stores only once the long values that several records hold. */
    public static ValueSpool withinRun(Workspace workspace) {
        return new ValueSpool(workspace.newSpool(), new ValueEncoder(workspace));
    }

    public void add(@Nullable Object value) {
        ByteSink entry = encoder.encode(null, value);
        try {
            bytes.write(entry.bytes, 0, entry.length);
        } catch (IOException e) {
            throw Spool.failure(e);
        }
        size++;
    }

    public long size() {
        return size;
    }

    /** The values added so far. Only {@code next()} can fail, and after a failure there are no more. */
    @Override
    public Iterator<@Nullable Object> iterator() {
        return iterator(0, end(), size);
    }

    /** Where the next value will start. */
    public long end() {
        return bytes.size();
    }

    /** The values that were added between two readings of {@link #end}, of which there are so many. */
    public Iterator<@Nullable Object> iterator(long from, long to, long count) {
        try {
            return new Reader(new SpooledEntries(bytes, from, to), count);
        } catch (IOException e) {
            throw Spool.failure(e);
        }
    }

    /** See {@link Spool#letExpire}. */
    public void letExpire(boolean evenUnread) {
        bytes.letExpire(evenUnread);
    }

    @Override
    public void close() {
        bytes.close();
    }

    Spool bytes() {
        return bytes;
    }

    private final class Reader implements Iterator<@Nullable Object> {
        private final ValueDecoder decoder = encoder.newDecoder();
        private final EntryCursor entries;
        private long left;

        Reader(EntryCursor entries, long count) {
            this.left = count;
            this.entries = entries;
        }

        @Override
        public boolean hasNext() {
            return left > 0;
        }

        @Override
        public @Nullable Object next() {
            try {
                if (left == 0 || !entries.next()) {
                    throw new NoSuchElementException();
                }
            } catch (IOException e) {
                left = 0;
                throw Spool.failure(e);
            }
            left--;
            return decoder.decode(entries);
        }
    }
}
