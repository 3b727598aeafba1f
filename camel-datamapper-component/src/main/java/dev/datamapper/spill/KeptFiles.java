package dev.datamapper.spill;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The files of one folder's results. The JDK closes a file that nothing refers to, but the garbage collector sees only its
 * few bytes of heap and may take its time. So when files pile up, results share them, and when they crowd the disk, those
 * that have served their purpose expire: see {@link Spool#letExpire}.
 */
final class KeptFiles {
    private static final int FILES_BEFORE_SHARING = 64;
    private static final long LEAST_SHARED_BYTES = 32L << 20;
    private static final Duration IDLE_BEFORE_EXPIRY = Duration.ofMinutes(1);
    private static final Map<Path, KeptFiles> BY_DIRECTORY = new ConcurrentHashMap<>();

    private final LongSupplier freeBytes;
    private final long idleNanos;
    private final List<Entry> entries = new ArrayList<>();

    /** Where a result's bytes are. */
    record Place(TempFile file, long start) {}

    KeptFiles(LongSupplier freeBytes, Duration idleBeforeExpiry) {
        this.freeBytes = freeBytes;
        this.idleNanos = idleBeforeExpiry.toNanos();
    }

    /** Lets a test stand in for the disk and the clock. */
    void serve(Path directory) {
        BY_DIRECTORY.put(directory, this);
    }

    static KeptFiles in(Path directory) {
        return BY_DIRECTORY.computeIfAbsent(
                directory, same -> new KeptFiles(directory.toFile()::getUsableSpace, IDLE_BEFORE_EXPIRY));
    }

    /** Takes over a finished file. The caller closes the place's file, or forgets it. */
    synchronized Place keep(TempFile file, long size) throws IOException {
        entries.removeIf(Entry::isGone);
        long kept = entries.stream().mapToLong(entry -> entry.size).sum();
        expireIdle(kept + size - freeBytes.getAsLong());
        if (entries.size() >= FILES_BEFORE_SHARING) {
            // Shared files grow with the pile, so that their number grows only with its logarithm.
            long capacity = Math.max(LEAST_SHARED_BYTES, kept / FILES_BEFORE_SHARING);
            Entry last = entries.get(entries.size() - 1);
            TempFile shared = last.file.get();
            if (last.size + size <= capacity && shared != null && shared.share()) {
                return append(file, size, last, shared);
            }
        }
        entries.add(new Entry(file, size));
        return new Place(file, 0);
    }

    private static Place append(TempFile file, long size, Entry entry, TempFile shared) throws IOException {
        Place place = new Place(shared, entry.size);
        try {
            file.copyTo(shared, place.start(), size);
        } catch (IOException e) {
            shared.close();
            throw e;
        }
        entry.size += size;
        file.close();
        return place;
    }

    /** For when a write has failed. Returns whether that freed any room. */
    synchronized boolean expireAllIdle() {
        return expireIdle(Long.MAX_VALUE);
    }

    /** @param excess by how much the files are larger than the free space */
    private boolean expireIdle(long excess) {
        if (excess <= 0) {
            return false;
        }
        record Idle(TempFile file, long size, long nanos) {}
        List<Idle> idle = new ArrayList<>();
        for (Entry entry : entries) {
            TempFile file = entry.file.get();
            if (file != null) {
                idle.add(new Idle(file, entry.size, file.idleNanos()));
            }
        }
        idle.sort(Comparator.comparingLong(Idle::nanos).reversed());
        long left = excess;
        for (Idle next : idle) {
            if (left > 0 && next.file().expireIfIdle(idleNanos)) {
                // The files shrink by as much as the free space grows.
                left -= 2 * next.size();
            }
        }
        return left < excess;
    }

    private static final class Entry {
        final WeakReference<TempFile> file;
        final @Nullable Path leftToDelete;
        long size;

        Entry(TempFile file, long size) {
            this.file = new WeakReference<>(file);
            this.leftToDelete = file.leftToDelete();
            this.size = size;
        }

        boolean isGone() {
            TempFile known = file.get();
            if (known != null) {
                return !known.isOpen();
            }
            return leftToDelete == null || leftToDelete.toFile().delete() || Files.notExists(leftToDelete);
        }
    }
}
