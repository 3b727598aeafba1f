package dev.datamapper.snapshot;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Wording;
import dev.datamapper.state.ArrivalOrder;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.SnapshotSave;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One run's work on a snapshot. It reads the entries and writes a new file of transitions. Before its output leaves, that
 * file becomes the snapshot with every change pending; the save only says that they were delivered.
 */
public final class SnapshotUpdate implements SnapshotSave, OutputTrail.Origin {
    private static final Logger LOG = LoggerFactory.getLogger(SnapshotUpdate.class);

    /** The numbers of the changes of a run's snapshots are so far apart. */
    private static final long NUMBERS_PER_SNAPSHOT = 1L << 40;

    private final SnapshotFiles files;
    private final Turn turn;
    private final @Nullable MessageIdentity message;
    private final SnapshotHead start;
    private final BigDecimal arrival;
    private final long numberBefore;
    private final boolean endsWithResult;
    private final Losses losses = new Losses();
    private final Losses laterLosses = new Losses();

    private @Nullable SavedEntries reading;
    private SnapshotFiles.@Nullable Writing writing;
    private String key = "";
    private long positions;
    private long sent;
    private long rejects;
    private @Nullable String file;
    private boolean mayBePending;
    private boolean overtaken;

    private SnapshotUpdate(
            SnapshotFiles files, Turn turn, int index, @Nullable MessageIdentity message, boolean endsWithResult) {
        this.numberBefore = index * NUMBERS_PER_SNAPSHOT;
        this.endsWithResult = endsWithResult;
        this.files = files;
        this.turn = turn;
        this.message = message;
        this.start = files.head();
        if (message != null && start.savedArrival().signum() > 0 && arrivals().wasWrittenEarlier(message)) {
            throw new DataMapperException(Wording.quote(message.name()) + " was last modified before the file that "
                    + files + " is from, so it would undo later changes. Discard it, and give the consumer"
                    + " sortBy=file:modified; if it is in fact the newest feed, touch it");
        }
        this.arrival = arrivals().arrive(message, start.savedArrival(), start.arrival());
        if (message != null && arrival.compareTo(start.savedArrival()) < 0) {
            throw new DataMapperException(Wording.quote(message.name()) + " first came before the message that "
                    + files + " is from, so it would undo later changes. Discard it; if it is in fact the newest feed,"
                    + " send it under another name, or reset the state of "
                    + Wording.quote(scope().name() + ArrivalOrder.SUFFIX));
        }
    }

    /**
     * Waits for the run's turn, and refuses a message that is older than the snapshot.
     *
     * @param index among the snapshots of the run
     * @param delivery what the run is part of, if that outlasts its result
     */
    public static SnapshotUpdate begin(
            StateStore store,
            StateScope scope,
            int index,
            @Nullable MessageIdentity message,
            @Nullable Object delivery) {
        SnapshotFiles files = new SnapshotFiles(store, scope);
        Turn turn = Turn.take(files, delivery, Turn.PATIENCE);
        try {
            return new SnapshotUpdate(files, turn, index, message, delivery == null);
        } catch (RuntimeException e) {
            turn.end();
            throw e;
        }
    }

    /** How the mapping of the run before wrote the key. */
    public String savedKey() {
        return start.key();
    }

    /** @param ownKey how this run's mapping writes the key, which the snapshot remembers */
    public EntriesByKey entries(String ownKey) {
        key = ownKey;
        reading = new SavedEntries(files, start);
        return reading;
    }

    /** The positions of this run's records come after it. */
    public long lastPosition() {
        return start.positions();
    }

    /** Whether a newer message's changes are pending, as when two that failed are tried again in their order. */
    public boolean isBehindPending() {
        return arrival.compareTo(start.arrival()) < 0;
    }

    /** Takes them in the order of their keys, and gives the number of one that is sent. */
    public long add(Transition transition) {
        writing().add(transition.packed());
        if (transition.after() != null) {
            positions = Math.max(positions, transition.after().position());
        }
        return transition.sent() ? numberBefore + ++sent : 0;
    }

    /** @param change its number; any other is ignored */
    public void rejected(long change) {
        if (postponed(change)) {
            rejects++;
        }
    }

    /** Whether the change is one of its own. */
    public boolean postponed(long change) {
        boolean own = change > numberBefore && change <= numberBefore + sent;
        if (own) {
            losses.add(Losses.Fate.LOST, change - numberBefore);
        }
        return own;
    }

    /** How many rejects of the run were its changes. */
    public long rejects() {
        return rejects;
    }

    @Override
    public void lose(Losses later) {
        laterLosses.addAll(later);
    }

    @Override
    public void branch() {
        laterLosses.doubtLost();
    }

    /** Those of the run itself. */
    public Losses losses() {
        return losses;
    }

    private SnapshotFiles.Writing writing() {
        if (writing == null) {
            writing = files.create();
        }
        return writing;
    }

    /** Must have returned before any of the changes can be delivered. */
    public void markPending() {
        file = writing().finish();
        closeFiles();
        String rejected = files.write(losses);
        mayBePending = true;
        store().update(scope(), values -> {
            SnapshotHead now = files.head(values);
            if (!Objects.equals(now.file(), start.file())) {
                throw new DataMapperException(files + " was replaced or reset during this run, which gives no output");
            }
            return head(rejected, false, now.savedArrival()).putIn(values);
        });
        files.deleteAllBut(head(rejected, false, arrival).files());
        turn.endWithout(this);
    }

    private SnapshotHead head(@Nullable String rejected, boolean delivered, BigDecimal savedArrival) {
        return new SnapshotHead(
                file,
                rejected,
                delivered,
                arrival.max(start.arrival()),
                savedArrival,
                Math.max(positions, start.positions()),
                key);
    }

    /** For a run that has failed. */
    public void discard() {
        try {
            boolean wroteFile = writing != null || file != null;
            closeFiles();
            if (wroteFile && !mayBePending && files.head().equals(start)) {
                files.deleteAllBut(start.files());
            }
        } catch (DataMapperException e) {
            LOG.debug("The next run will delete what this one has written of {}", files, e);
        } finally {
            endTurn();
        }
    }

    private void closeFiles() {
        SavedEntries read = reading;
        SnapshotFiles.Writing written = writing;
        reading = null;
        writing = null;
        try {
            if (read != null) {
                read.close();
            }
        } finally {
            if (written != null) {
                written.close();
            }
        }
    }

    @Override
    public StateStore store() {
        return files.store();
    }

    @Override
    public StateScope scope() {
        return files.scope();
    }

    @Override
    public UnaryOperator<Map<String, Object>> prepare() {
        losses.addAll(laterLosses);
        SnapshotHead saved = head(files.write(losses), true, arrival);
        return values -> {
            overtaken = !Objects.equals(files.head(values).file(), file);
            return overtaken ? values : saved.putIn(values);
        };
    }

    @Override
    public void saved() {
        if (overtaken) {
            LOG.warn("Conflict: {} is not saved, because it was replaced or reset during the delivery", files);
        } else if (message != null) {
            arrivals().delivered(message, arrival);
        }
    }

    @Override
    public boolean endsWithResult() {
        return endsWithResult;
    }

    @Override
    public void endTurn() {
        turn.end();
    }

    private ArrivalOrder arrivals() {
        return new ArrivalOrder(store(), scope());
    }
}
