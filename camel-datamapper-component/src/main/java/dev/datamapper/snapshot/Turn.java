package dev.datamapper.snapshot;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.state.DroppableDelivery;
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

    private record Place(SnapshotStorage storage, StateScope scope) {}

    /** Also the monitor that they wait on. */
    private static final Map<Place, List<Turn>> QUEUES = new HashMap<>();

    private final SnapshotFiles snapshot;
    private final Place place;
    private final Object owner;
    private @Nullable Closeable lock;
    private volatile @Nullable WeakReference<Object> run;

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
            QUEUES.computeIfAbsent(place, unused -> new ArrayList<>()).add(this);
        }
        for (Turn first = firstAfterPause(); !first.equals(this); first = firstAfterPause()) {
            first.endIfDropped();
            checkTime(deadline, patience);
        }
        Closeable locked = place.storage.tryLock(place.scope);
        while (locked == null) {
            checkTime(deadline, patience);
            Thread.sleep(POLL_MILLIS);
            locked = place.storage.tryLock(place.scope);
        }
        synchronized (this) {
            lock = locked;
        }
    }

    private Turn firstAfterPause() throws InterruptedException {
        synchronized (QUEUES) {
            List<Turn> queue = Objects.requireNonNull(QUEUES.get(place));
            if (!queue.get(0).equals(this)) {
                TimeUnit.MILLISECONDS.timedWait(QUEUES, POLL_MILLIS);
            }
            return queue.get(0);
        }
    }

    private void checkTime(long deadline, Duration patience) {
        if (deadline - System.nanoTime() <= 0) {
            throw new DataMapperException("waited " + patience.toSeconds() + " s for " + snapshot
                    + ": another run is using it, or the delivery of its changes has not ended, as in an aggregate");
        }
    }

    /**
     * Lets the next in line end it once nothing refers to the run. A queue that drops an exchange tells nobody, and a mere time limit
     * would let changes that are only late arrive after newer ones.
     */
    void endWithout(Object run) {
        this.run = new WeakReference<>(run);
    }

    private void endIfDropped() {
        if (owner instanceof DroppableDelivery delivery) {
            delivery.endIfDropped();
        }
        WeakReference<Object> watched = run;
        if (watched != null && watched.get() == null) {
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
