package dev.datamapper.spill;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The memory and the temporary files of one run. Closing it frees whatever was not handed over. The run's threads may
 * share it, but each thing that it makes is filled by one thread at a time.
 */
public final class Workspace implements AutoCloseable {
    private static final Path SYSTEM_DIRECTORY = SpillFolder.SYSTEM.path();

    private final MemoryBudget budget;
    private final Path spillDirectory;
    private final List<Owned> owned = new ArrayList<>();
    private volatile @Nullable SharedValues sharedValues;
    private boolean recordsOutliveRun;
    private final AtomicLong spilledBytes = new AtomicLong();
    private boolean closed;

    /** Something that the workspace frees, unless it was freed or handed over before. */
    interface Owned {
        void close();
    }

    public Workspace(MemoryBudget budget, Path spillDirectory) {
        this.budget = budget;
        this.spillDirectory = spillDirectory;
    }

    /** A workspace in the system's temporary folder, with the default budget. */
    public static Workspace standard() {
        return new Workspace(MemoryBudget.standard(), SYSTEM_DIRECTORY);
    }

    static Workspace unbounded() {
        return new Workspace(new MemoryBudget(Long.MAX_VALUE), SYSTEM_DIRECTORY);
    }

    public Spool newSpool() {
        return own(new Spool(this, false));
    }

    public ValueSpool newValueSpool() {
        return new ValueSpool(newSpool());
    }

    public ExternalSort newSort() {
        return own(new ExternalSort(this));
    }

    public Account newAccount() {
        Reservation reservation = new Reservation(budget, MemoryBudget.Use.TABLE);
        own(reservation::release);
        return new Account(reservation);
    }

    /** Lets a finished spool outlive the run. It stays readable until it is closed or nothing refers to it. */
    public void handOver(Spool spool) {
        spool.detach();
        disown(spool);
    }

    public void handOver(ValueSpool spool) {
        handOver(spool.bytes());
    }

    /** Keeps the records that come out of sorts readable after the run, until nothing refers to them. */
    public void letRecordsOutliveRun() {
        recordsOutliveRun = true;
    }

    /** The bytes that this run has written to temporary files. */
    public long spilledBytes() {
        return spilledBytes.get();
    }

    @Override
    public void close() {
        SharedValues shared = sharedValues;
        try {
            if (shared != null && recordsOutliveRun) {
                handOver(shared.spool());
            }
        } finally {
            closeOwned();
        }
    }

    private void closeOwned() {
        for (Owned next = takeLast(); next != null; next = takeLast()) {
            next.close();
        }
    }

    /** Null until a long value has been met. */
    @Nullable
    SharedValues sharedValuesIfAny() {
        return sharedValues;
    }

    synchronized SharedValues sharedValues() {
        SharedValues shared = sharedValues;
        if (shared == null) {
            shared = new SharedValues(newSpool());
            sharedValues = shared;
        }
        return shared;
    }

    public MemoryBudget budget() {
        return budget;
    }

    Path spillDirectory() {
        return spillDirectory;
    }

    void countSpilled(long bytes) {
        spilledBytes.addAndGet(bytes);
    }

    synchronized void disown(Owned thing) {
        int index = owned.lastIndexOf(thing);
        if (index >= 0) {
            owned.remove(index);
        }
    }

    private synchronized <T extends Owned> T own(T thing) {
        if (closed) {
            throw new IllegalStateException("the run has ended");
        }
        owned.add(thing);
        return thing;
    }

    private synchronized @Nullable Owned takeLast() {
        closed = true;
        return owned.isEmpty() ? null : owned.remove(owned.size() - 1);
    }

    /** Memory for a table that its owner keeps on the heap. The tables of all runs get at most half the budget. */
    public static final class Account {
        private final Reservation reservation;

        private Account(Reservation reservation) {
            this.reservation = reservation;
        }

        /** Whether the table may grow by so much; if so, that is now counted. */
        public boolean tryGrow(long bytes) {
            return reservation.tryGrow(bytes);
        }

        /** Gives everything back. The account can grow again. */
        public void release() {
            reservation.release();
        }
    }
}
