package dev.datamapper.snapshot;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.state.SnapshotStorage;
import dev.datamapper.state.StateScope;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A run's sole use of a snapshot, from its start to the end of its delivery: otherwise an older set of changes could arrive
 * after a newer one. The runs of a process queue here, and only the first asks for the store's lock.
 */
final class Turn {
    static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final Logger LOG = LoggerFactory.getLogger(Turn.class);
    private static final long POLL_MILLIS = 100;

    /** So often, in seconds, the collector is asked about a turn that goes on. It is less than the patience. */
    private static final int COLLECT_EVERY = 240;

    private record Place(SnapshotStorage storage, StateScope scope) {}

    /** Also the monitor that they wait on. */
    private static final Map<Place, List<Turn>> QUEUES = new HashMap<>();

    private final SnapshotFiles snapshot;
    private final Place place;
    private final Object owner;
    private @Nullable Closeable lock;

    private Turn(SnapshotFiles snapshot, Object owner) {
        this.snapshot = snapshot;
        this.place = new Place(snapshot.store().snapshots(), snapshot.scope());
        this.owner = owner;
    }

    /** @param delivery what the run is part of; null for a caller who is done with its earlier result by now */
    static Turn take(SnapshotFiles snapshot, @Nullable Object delivery, Duration patience) {
        Turn turn = new Turn(snapshot, Objects.requireNonNullElse(delivery, Thread.currentThread()));
        Turn own = turn.earlierOfOwner();
        if (own != null && delivery != null) {
            throw new DataMapperException(
                    snapshot + " has been compared with for this message already, as in a split or"
                            + " a loop. Each run takes its input for the whole feed: send the parts as one list, or give each its"
                            + " own stateKey");
        } else if (own != null) {
            own.end();
        }
        boolean taken = false;
        try {
            turn.await(patience);
            taken = true;
            return turn;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DataMapperException("interrupted while waiting for " + snapshot, e);
        } catch (IOException e) {
            throw snapshot.failure("lock", e);
        } finally {
            if (!taken) {
                turn.end();
            }
        }
    }

    private @Nullable Turn earlierOfOwner() {
        synchronized (QUEUES) {
            return QUEUES.getOrDefault(place, List.of()).stream()
                    .filter(other -> other.owner.equals(owner))
                    .findFirst()
                    .orElse(null);
        }
    }

    private void await(Duration patience) throws InterruptedException, IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        synchronized (QUEUES) {
            List<Turn> queue = QUEUES.computeIfAbsent(place, unused -> new ArrayList<>());
            queue.add(this);
            while (!queue.get(0).equals(this)) {
                TimeUnit.NANOSECONDS.timedWait(QUEUES, timeLeft(deadline, patience));
            }
        }
        Closeable locked = place.storage.tryLock(place.scope);
        while (locked == null) {
            timeLeft(deadline, patience);
            Thread.sleep(POLL_MILLIS);
            locked = place.storage.tryLock(place.scope);
        }
        synchronized (this) {
            lock = locked;
        }
    }

    private long timeLeft(long deadline, Duration patience) {
        long left = deadline - System.nanoTime();
        if (left <= 0) {
            throw new DataMapperException("waited " + patience.toSeconds() + " s for " + snapshot
                    + ": another run is using it, or the delivery of its changes has not ended, as in an aggregate");
        }
        return left;
    }

    /**
     * Ends it once nothing refers to the run any more. A queue that drops an exchange tells nobody, and a mere time limit
     * would let changes that are only late arrive after newer ones.
     */
    void endWithout(Object run) {
        checkLater(new WeakReference<>(run), 1);
    }

    private void checkLater(WeakReference<Object> run, int seconds) {
        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(() -> check(run, seconds));
    }

    private synchronized void check(WeakReference<Object> run, int seconds) {
        if (lock == null) {
            return;
        }
        if (seconds % COLLECT_EVERY == 0) {
            System.gc();
        }
        if (run.get() != null) {
            checkLater(run, seconds + 1);
        } else {
            LOG.warn("A delivery was dropped before it ended, so its changes stay pending in {}", snapshot);
            end();
        }
    }

    /** Ending it again does nothing. */
    synchronized void end() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            LOG.warn("The lock of {} was lost before its run ended", snapshot, e);
        } finally {
            lock = null;
            leaveQueue();
        }
    }

    private void leaveQueue() {
        synchronized (QUEUES) {
            List<Turn> queue = QUEUES.get(place);
            if (queue != null && queue.remove(this) && queue.isEmpty()) {
                QUEUES.remove(place);
            }
            QUEUES.notifyAll();
        }
    }
}
