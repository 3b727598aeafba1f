package dev.datamapper.spill;

import dev.datamapper.problem.Wording;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The heap that all runs at once may fill with sorts, group tables and buffers before these move to disk. */
public final class MemoryBudget {
    private static final MemoryBudget STANDARD =
            new MemoryBudget(Runtime.getRuntime().maxMemory() / 4);
    private static final Pattern SIZE = Pattern.compile("(\\d{1,18}) ?(?:([kmg])i?)?b?");
    private static final long IDLE_HEAP = 8 * 1024 * 1024;
    private static final long MAX_UNSPILLABLE = usableHeap() / 4 * 3;
    private static final long ROOMY = 256L * 1024 * 1024;
    private static final long MAX_STEP = 64 * 1024;
    private static final long MAX_SPOOL = 8 * 1024 * 1024;

    /** What memory is held for. Each has its own rule for when it is refused. */
    enum Use {
        SPOOL,
        TABLE,
        SORT
    }

    private final long bytes;
    private final LargeResults largeResults;
    private long used;
    private long usedByTables;
    private long usedByJobs;
    private int sorts;

    public MemoryBudget(long bytes) {
        if (bytes < 1) {
            throw new IllegalArgumentException("memoryBudget must be at least 1 byte, but is " + bytes);
        }
        this.bytes = bytes;
        this.largeResults = new LargeResults(bytes < ROOMY ? 0 : bytes / 2);
    }

    /** A quarter of the heap, shared by everything in this JVM that names no budget of its own. */
    public static MemoryBudget standard() {
        return STANDARD;
    }

    /** The most that something may take which cannot move to disk, such as one record or a lookup. */
    public static long maxUnspillable() {
        return MAX_UNSPILLABLE;
    }

    /** The heap without what a JVM takes before it has read anything. */
    private static long usableHeap() {
        long heap = Runtime.getRuntime().maxMemory();
        return Math.max(heap / 2, heap - IDLE_HEAP);
    }

    /** A budget of so many bytes, or of a size such as {@code 512k}, {@code 64m} or {@code 2GB}. */
    public static MemoryBudget parse(String size) {
        Matcher parts = SIZE.matcher(size.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new IllegalArgumentException("memoryBudget must be a size such as 64m, not " + Wording.quote(size));
        }
        int shift = parts.group(2) == null ? 0 : 10 * ("kmg".indexOf(parts.group(2)) + 1);
        return new MemoryBudget(Math.multiplyExact(Long.parseLong(parts.group(1)), 1L << shift));
    }

    public long bytes() {
        return bytes;
    }

    /** What runs hold now, apart from amounts too small to count. */
    public synchronized long used() {
        return used;
    }

    /** What the jobs that runs hand to other threads may hold together. */
    public long jobShare() {
        return bytes / 4;
    }

    public synchronized boolean hasRoomForJob(long more) {
        return usedByJobs + more <= jobShare() && used + more <= bytes;
    }

    /** @param more below zero, to give back */
    public synchronized void addForJobs(long more) {
        used += more;
        usedByJobs += more;
    }

    LargeResults largeResults() {
        return largeResults;
    }

    /** The unit in which memory is taken. A reservation's first is not counted, so small messages never come here. */
    long step() {
        return Math.min(MAX_STEP, bytes / 64);
    }

    /** What one sort may hold: there is always room for a second, which is filled while the first is drained. */
    synchronized long sortShare() {
        return (bytes - usedByTables) / Math.max(2, sorts);
    }

    synchronized boolean tryTake(Use use, long held, long more) {
        boolean allowed = switch (use) {
            case SPOOL -> held + more <= Math.min(MAX_SPOOL, bytes / 16) && used + more <= bytes;
            case TABLE -> usedByTables + more <= bytes / 2 && used + more <= bytes - bytes / 8;
            case SORT -> held + more <= sortShare() && used + more <= bytes;
        };
        if (allowed) {
            take(use, held, more);
        }
        return allowed;
    }

    synchronized void take(Use use, long held, long more) {
        used += more;
        if (use == Use.TABLE) {
            usedByTables += more;
        } else if (use == Use.SORT && held == 0) {
            sorts++;
        }
    }

    synchronized void giveBack(Use use, long held) {
        used -= held;
        if (use == Use.TABLE) {
            usedByTables -= held;
        } else if (use == Use.SORT) {
            sorts--;
        }
    }
}
