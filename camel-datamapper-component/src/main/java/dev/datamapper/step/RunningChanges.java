package dev.datamapper.step;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.keyed.RespeltKeyCheck;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snapshot.EntriesByKey;
import dev.datamapper.snapshot.SnapshotEntry;
import dev.datamapper.snapshot.SnapshotUpdate;
import dev.datamapper.snapshot.Transition;
import dev.datamapper.spill.HeldRecords;
import dev.datamapper.spill.SortKey;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sorts the feed by key, walks it beside the earlier entries, and sorts the changes back into the order of their feeds. */
public final class RunningChanges extends RunningStep {
    private final ChangesStep step;
    private final @Nullable SnapshotUpdate snapshot;
    private final KeyedFeed feed;
    private final FieldOverlay overlay;
    private final RemovalGuard guard;
    private final HeldRecords changes = new HeldRecords(context.workspace());
    private final SortKey place = new SortKey();
    private final Scope comparing = new Scope(context.run());
    private final RespeltKeyCheck respeltKeys = new RespeltKeyCheck(context.workspace(), comparing.limits());
    private final NameAlignment earlierNames = NameAlignment.ofAllThatWereRead();
    private final NameAlignment columns;
    private Supplier<RejectTally> rejectsBefore = () -> RejectTally.NONE;
    private @Nullable Struct firstRecord;
    private @Nullable LostColumns lostColumns;
    private boolean mayBeIncomplete;
    private long newRecords;
    private long changedRecords;
    private long notRemoved;

    RunningChanges(ChangesStep step, Wiring wiring) {
        super(wiring);
        this.step = step;
        snapshot = step.options.persist() == null
                ? null
                : context.changes().snapshot(step.options.persist().value());
        feed = new KeyedFeed(
                step.keys, snapshot == null ? 0 : snapshot.lastPosition(), context.workspace(), this::fail);
        overlay = new FieldOverlay(
                step.additions.keys().stream()
                        .collect(Collectors.toMap(FieldName::name, key -> PathName.exactly(key.name()))),
                Map.of());
        columns = NameAlignment.ofColumns(step.output());
        guard = new RemovalGuard(step.options.maxRemoved());
    }

    /** @param rejects is asked once all records have come */
    public void comeAfter(Supplier<RejectTally> rejects) {
        rejectsBefore = rejects;
    }

    /** Null where it has none in this run. */
    public @Nullable SnapshotUpdate snapshot() {
        return snapshot;
    }

    @Override
    protected void process(Scope record) {
        Struct fields = FieldOverlay.object(record.current());
        feed.add(record);
        firstRecord = firstRecord != null ? firstRecord : fields;
    }

    @Override
    public @Nullable Struct blankRecord(@Nullable Struct before) {
        Struct blank = firstRecord == null ? before : withoutValues(firstRecord);
        return blank == null ? null : withChange(blank, null, blank);
    }

    /** A list is left out, since it is no column. */
    private static Struct withoutValues(Struct record) {
        @Nullable Object[] slots = new Object[record.size()];
        for (int slot = 0; slot < slots.length; slot++) {
            Object value = record.get(slot);
            if (value instanceof Struct inner) {
                slots[slot] = withoutValues(inner);
            } else if (!record.has(slot) || Values.asList(value) != null) {
                slots[slot] = Struct.ABSENT;
            }
        }
        return new Struct(record.shape(), slots);
    }

    private Struct withChange(Struct record, @Nullable String change, @Nullable Object previous) {
        @Nullable Object[] fields = {change, previous};
        return overlay.apply(record, new Struct(step.additions, Arrays.copyOf(fields, step.additions.size())));
    }

    @Override
    protected void flush() {
        KeyShare share = context.share();
        firstRecord = share != null ? share.firstRecord() : firstRecord;
        LostColumns lost = firstRecord == null
                ? null
                : new LostColumns(
                        firstRecord.shape(),
                        step.options.as().value(),
                        comparing.limits().maxColumns());
        lostColumns = lost;
        try {
            RejectTally rejects = rejectsBefore.get();
            if (rejects.mixedAt() != null) {
                throw refusal(
                        "records were rejected, so those of step '" + rejects.mixedAt()
                                + "' may lack a part or have moved up, and look changed. Mend the rejects; a run without rejectTo names the first");
            }
            mayBeIncomplete =
                    rejects.count() + rejected() > 0 || context.changes().stoppedEarly();
            merge(
                    step.since != null
                            ? read(step.since)
                            : snapshot != null ? snapshot.entries(step.options.keyText()) : EntriesByKey.NONE);
            if (share == null) {
                guard.check();
            }
        } catch (ValueException e) {
            fail(RecordOrigin.NONE, e);
        }
        context.changes()
                .compared(new ChangeContext.Counts(label(), newRecords, changedRecords, added, filtered, notRemoved));
        if (lost == null || lost.isEmpty()) {
            changes.drain(this::emit);
        } else if (share == null) {
            changes.drain((record, origin) -> emit(lost.fill(FieldOverlay.object(record)), origin));
        } else {
            throw new NeedsSequence("a removed record brings a column for all records");
        }
    }

    private EntriesByKey read(ChangesStep.EarlierInput since) {
        InputRecords input = context.input(since.input());
        KeyedFeed earlier = new KeyedFeed(since.keys(), 0, context.workspace(), this::fail);
        Scope scope = new Scope(input.run());
        input.read((record, origin) -> {
            try {
                FieldOverlay.object(record);
                earlier.add(scope.atRecord(record, origin.number(), origin));
            } catch (ValueException e) {
                fail(origin, e);
            }
        });
        if (input.rejected() > 0) {
            throw refusal(
                    "records of the input " + since.input().name()
                            + " were rejected, so their keys would look added. Mend them; a run without rejectTo names the first");
        }
        return earlier;
    }

    private void merge(EntriesByKey earlier) {
        boolean hasEarlier = earlier.next();
        boolean hasNew = feed.next();
        boolean hasBoth = hasEarlier && hasNew;
        boolean anyMatched = false;
        String otherKey =
                snapshot == null || snapshot.savedKey().equals(step.options.keyText()) ? null : snapshot.savedKey();
        while (hasEarlier || hasNew) {
            if (hasEarlier && otherKey != null && !keepsItsKey(earlier)) {
                throw refusal("the snapshot was made with another key, " + otherKey
                        + ", so records would be added and then removed."
                        + " Deliver the latest feed with that key, and then reset the snapshot with datamapper state reset "
                        + Objects.requireNonNull(step.options.persist()).value() + " snapshot");
            }
            int order = !hasNew ? -1 : !hasEarlier ? 1 : KeySlots.compare(earlier.key(), feed.key());
            anyMatched |= order == 0;
            if (hasBoth && order < 0) {
                respeltKeys.addGone(keyValues(earlier, step.since == null ? step.keys : step.since.keys()));
            } else if (hasBoth && order > 0) {
                respeltKeys.addNew(keyValues(feed, step.keys));
            }
            if (order < 0) {
                missing(earlier.key(), earlier.entry(), placeOf(earlier));
            } else {
                present(order == 0 ? earlier.entry() : null);
            }
            hasEarlier = order <= 0 ? earlier.next() : hasEarlier;
            hasNew = order >= 0 ? feed.next() : hasNew;
        }
        KeyShare share = context.share();
        if (share != null) {
            share.noteJoin(anyMatched, newRecords > 0);
        } else if (!anyMatched && !context.changes().stoppedEarly()) {
            respeltKeys.verifyKeysCanMatch();
        }
        respeltKeys.verifyNumbers();
    }

    private @Nullable Object[] keyValues(EntriesByKey entries, List<Evaluator> keys) {
        return KeyedFeed.valuesOf(
                entries.key(), keys, comparing.atRecord(entries.entry().record(), 0, RecordOrigin.NONE));
    }

    /** A key may be written in another way, as long as it gives each saved record what it had. */
    private boolean keepsItsKey(EntriesByKey saved) {
        try {
            return Arrays.equals(
                    saved.key(),
                    KeyedFeed.keyOf(step.keys, comparing.atRecord(saved.entry().record(), 0, RecordOrigin.NONE)));
        } catch (ValueException e) {
            return false;
        }
    }

    private void present(@Nullable SnapshotEntry before) {
        SnapshotEntry now = feed.entry();
        if (before != null) {
            guard.count(before, false);
        }
        if (before == null || !before.isSurelyThere()) {
            newRecords++;
            send(new Transition(feed.key(), before, now, true), "added", now, null, feed.origin());
            return;
        }
        boolean identical = RecordComparison.identical(before.record(), now.record());
        Object was = identical ? before.record() : earlierNames.apply(before.record(), now.record());
        if (before.status() == SnapshotEntry.Status.DELIVERED
                && (identical || RecordComparison.same(compared(was), compared(now.record())))) {
            filtered++;
            SnapshotEntry after = identical ? SnapshotEntry.delivered(now.position(), before.record()) : now;
            note(new Transition(feed.key(), before, after, false));
        } else {
            changedRecords++;
            send(new Transition(feed.key(), before, now, true), "changed", now, was, feed.origin());
        }
    }

    private RecordOrigin placeOf(EntriesByKey earlier) {
        KeyShare share = context.share();
        return share != null && earlier instanceof KeyedFeed rows ? share.placeOf(rows.origin()) : RecordOrigin.NONE;
    }

    private void missing(Object[] key, SnapshotEntry before, RecordOrigin origin) {
        // A feed that is older than the one which added a key says nothing of it.
        boolean stays = mayBeIncomplete
                || (before.status() == SnapshotEntry.Status.MAYBE_ADDED
                        && Objects.requireNonNull(snapshot).isBehindPending());
        guard.count(before, !stays);
        if (stays) {
            notRemoved++;
            note(new Transition(key, before, before, false));
        } else {
            added++;
            Object was = earlierNames.apply(before.record(), firstRecord);
            if (lostColumns != null) {
                lostColumns.note(FieldOverlay.object(was));
            }
            send(
                    new Transition(key, before, null, true),
                    "removed",
                    new SnapshotEntry(before.position(), was, before.status()),
                    was,
                    origin);
        }
    }

    private @Nullable Object compared(@Nullable Object record) {
        return step.ignored == null ? record : step.ignored.apply(comparing.atRecord(record, 0, RecordOrigin.NONE));
    }

    private long note(Transition transition) {
        return snapshot == null ? 0 : snapshot.add(transition);
    }

    private void send(
            Transition transition, String change, SnapshotEntry shown, @Nullable Object previous, RecordOrigin origin) {
        long number = note(transition);
        Struct record = FieldOverlay.object(columns.apply(shown.record(), firstRecord));
        int[] slots = overlay.placement(record.shape(), step.additions).slots();
        for (int i = 0; i < slots.length; i++) {
            if (slots[i] < record.size() && record.has(slots[i])) {
                throw refusal(step.nameIsTaken(step.additions.name(i)));
            }
        }
        changes.add(
                place.clear().addLong(transition.after() == null ? 1 : 0).addLong(shown.position()),
                withChange(record, change, columns.apply(previous, firstRecord)),
                number == 0 || origin.isTraced() ? origin : origin.asChange(number));
    }

    private static ValueException refusal(String reasonWithoutData) {
        return ValueException.ofSource(reasonWithoutData).withoutData(reasonWithoutData);
    }

    private void fail(RecordOrigin origin, ValueException cause) {
        throw new SourceException(error(origin, cause).toString());
    }
}
