package dev.datamapper.camel.delivery;

import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.PendingSave;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/**
 * All the work that comes from one exchange. Each step, copy and queued message holds it open, and its runs' new parameter
 * values are saved when the last lets go, unless a failure still counts. Work that starts late opens it again.
 */
final class Delivery {
    static final String SAVE_STEP = "to(\"datamapper:save\")";

    /** The steps and sends after which a cycle is cut, so that one without an end does not fill the heap. */
    private static final int MAX_DEPTH = 10_000;

    final DeliveryTracker tracker;
    final Attempt root = new Attempt(this, null, null, null);
    final String exchangeId;

    final DeliveryToken token = new DeliveryToken(this);
    final CopiesInQueues copiesInQueues = new CopiesInQueues();

    final @Nullable ArrivedMessage arrival;

    private final List<MappingRun> runs = new ArrayList<>(1);

    /** Of an aggregated exchange: the deliveries that went into it, each held open. */
    private final List<Delivery> members = new ArrayList<>(0);

    /** The saves of runs behind an aggregator, which also wait for the rest of this delivery. */
    private final List<AwaitedSave> savesOfGroups = new ArrayList<>(0);

    /** The messages that something has gone wrong with, even if that is excused or overcome. */
    private final Set<MessageIdentity> troubled = new LinkedHashSet<>(0);

    private int holds;
    private boolean excusing = true;
    private boolean mapped;
    private boolean confirmed;
    private boolean inConfirmedGroup;
    private boolean inUnconfirmedGroup;
    private @Nullable String doubt;

    private record MappingRun(Attempt attempt, String mapping, PendingSave save) {}

    Delivery(DeliveryTracker tracker, Exchange first) {
        this.tracker = tracker;
        exchangeId = first.getExchangeId();
        arrival = ArrivedMessage.of(first);
    }

    synchronized void hold() {
        if (holds++ == 0) {
            tracker.open.incrementAndGet();
        }
    }

    synchronized boolean isOpen() {
        return holds > 0;
    }

    void release() {
        Runnable outcome;
        synchronized (this) {
            if (--holds > 0) {
                return;
            }
            tracker.open.decrementAndGet();
            outcome = settle();
        }
        outcome.run();
    }

    /** The first exchange has failed, which nothing can mend. A dead letter queue may never let go, so it says so now. */
    void giveUp() {
        Runnable outcome;
        synchronized (this) {
            outcome = settle();
        }
        outcome.run();
    }

    /** A step may have fetched a file of its own, as {@code pollEnrich} does. */
    void noteTroubleAt(Exchange exchange) {
        ArrivedMessage fetched = ArrivedMessage.ofConsumedFile(exchange);
        if (fetched != null && (arrival == null || !fetched.name.equals(arrival.name))) {
            noteTrouble(fetched);
        }
    }

    synchronized void noteTrouble(@Nullable ArrivedMessage message) {
        if (message != null) {
            troubled.add(tracker.failed.identify(message));
        }
    }

    /** Records are, or may be, under way: every failure counts from now on. */
    synchronized void stopExcusing() {
        excusing = false;
    }

    synchronized boolean isExcusing() {
        return excusing;
    }

    synchronized void add(Attempt attempt, String mapping, PendingSave save) {
        if (runs.isEmpty()) {
            tracker.overdue.watch(this, mapping);
        }
        mapped = true;
        runs.add(new MappingRun(attempt, mapping, save));
    }

    /** The runs of work that is being tried again will not be saved, so they keep no other run waiting. */
    void abandonReplaced() {
        replacedSaves().forEach(PendingSave::abandon);
    }

    private synchronized List<PendingSave> replacedSaves() {
        return runs.stream()
                .filter(run -> run.save.hasSnapshots() && run.attempt.isReplaced())
                .map(MappingRun::save)
                .toList();
    }

    synchronized void addMembers(Collection<Delivery> held) {
        members.addAll(held);
        excusing = false;
    }

    /** Camel gives no evidence either way, so only the route's author can say that the records were delivered. */
    synchronized void doubt(String why) {
        doubt = doubt != null ? doubt : why + "; where that work is done, add " + SAVE_STEP;
    }

    synchronized void confirm() {
        confirmed = true;
    }

    /**
     * Each pass through a queue that feeds itself may carry the records of those before it, so all are one delivery, unless
     * the route's author says that a pass is done, or nothing can be saved any more.
     */
    synchronized boolean endsAtCycle(Attempt send) {
        if (send.depth > MAX_DEPTH && mapped) {
            doubt("it goes through the same queue without end");
        }
        return confirmed || send.depth > MAX_DEPTH || root.failure() != null;
    }

    /** A later pass must not save past the records that this one has lost. */
    void handOverTo(Delivery next) {
        String failure;
        String unconfirmed;
        synchronized (this) {
            failure = root.failure();
            unconfirmed = confirmed ? null : doubt;
        }
        if (failure != null) {
            next.root.fail(failure);
        }
        synchronized (next) {
            next.doubt = unconfirmed;
        }
    }

    /** Gives what is left to do outside the lock. */
    private Runnable settle() {
        tracker.overdue.forget(this);
        String failure = root.failure() != null ? root.failure() : confirmed ? null : doubt;
        List<AwaitedSave> saves = new ArrayList<>(savesOfGroups);
        List<MappingRun> counted =
                runs.stream().filter(run -> !run.attempt.isReplaced()).toList();
        if (!counted.isEmpty()) {
            AwaitedSave own = new AwaitedSave(
                    counted.stream().map(MappingRun::mapping).distinct().collect(Collectors.joining(", ")),
                    PendingSave.of(counted.stream().map(MappingRun::save).toList()));
            if (failure == null && inUnconfirmedGroup) {
                own.leaveOut(exchangeId, "it went into aggregate, and the group did not reach " + SAVE_STEP);
            }
            saves.add(own);
        }
        List<Delivery> held = List.copyOf(members);
        boolean groupConfirmed = (confirmed || inConfirmedGroup) && !inUnconfirmedGroup;
        List<MessageIdentity> failed = root.failure() != null || !mapped ? List.copyOf(troubled) : List.of();
        List<PendingSave> replaced = replacedSaves();
        troubled.clear();
        runs.clear();
        members.clear();
        savesOfGroups.clear();
        return () -> {
            failed.forEach(tracker.failed::add);
            replaced.forEach(PendingSave::abandon);
            for (AwaitedSave save : saves) {
                if (failure != null) {
                    save.leaveOut(exchangeId, failure);
                } else if (held.isEmpty()) {
                    save.delivered(exchangeId);
                } else {
                    save.shareAmong(held.size());
                }
            }
            held.forEach(member -> member.groupEnded(failure, groupConfirmed, saves));
        };
    }

    /** Lets go of the hold that an aggregator took. */
    void groupEnded(@Nullable String failure, boolean groupConfirmed, List<AwaitedSave> saves) {
        synchronized (this) {
            if (failure != null) {
                root.fail("behind aggregate, " + failure);
            }
            inConfirmedGroup |= groupConfirmed;
            inUnconfirmedGroup |= !groupConfirmed;
            savesOfGroups.addAll(saves);
        }
        release();
    }
}
