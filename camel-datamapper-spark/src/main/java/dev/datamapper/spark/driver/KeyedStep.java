package dev.datamapper.spark.driver;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spark.task.Collector;
import dev.datamapper.spark.task.KeyRouter;
import dev.datamapper.spark.task.KeyedResult;
import dev.datamapper.spark.task.KeyedRun;
import dev.datamapper.spark.task.KeyedSpec;
import dev.datamapper.spark.task.Packed;
import dev.datamapper.spark.task.Piece;
import dev.datamapper.spark.task.Retry;
import dev.datamapper.spark.task.Routing;
import dev.datamapper.spark.task.TaskEvent;
import dev.datamapper.spark.task.ValueFile;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.step.ChangeContext;
import dev.datamapper.step.InputRecords;
import dev.datamapper.step.NamedInput;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RejectTally;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.Spreading;
import dev.datamapper.step.StepContext;
import dev.datamapper.step.StepTraits;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A step that works key by key, on the cluster: one shuffle brings each key's records together, and a second restores the order. */
final class KeyedStep implements Collector.Completion {
    private final SpreadBranch spread;
    private final SpreadAttempt attempt;
    private final int index;
    private final Gathering records;
    private final RunningStep.Wiring wiring;
    private final StepContext context;
    private final Supplier<RejectTally> rejectsBefore;
    private final Spreading.ByKey step;
    private final @Nullable NamedInput other;
    private final @Nullable Gathering rows;
    private final boolean comparesFeeds;
    private Piece.@Nullable Entry first;

    KeyedStep(
            SpreadBranch spread,
            int index,
            Gathering records,
            RunningStep.Wiring wiring,
            Supplier<RejectTally> rejectsBefore) {
        PlannedStep planned = spread.planned(index);
        this.spread = spread;
        this.attempt = spread.attempt;
        this.index = index;
        this.records = records;
        this.wiring = wiring;
        this.context = wiring.context();
        this.rejectsBefore = rejectsBefore;
        this.step = (Spreading.ByKey) Objects.requireNonNull(planned.step().spreading());
        this.comparesFeeds = planned.traits().records() == StepTraits.Records.COMPARED;
        this.other = step.other();
        this.rows = other == null ? null : attempt.readRows(other, context);
    }

    @Override
    public void complete() throws IOException {
        spread.rejectOrder.endPass();
        List<Piece> ofRecords = records.pieces();
        List<Piece> ofRows = rows == null ? List.of() : rows.pieces();
        first = other == null ? null : firstWithKey(ofRecords);
        List<KeyedResult> results = runOnCluster(ofRecords, ofRows);
        attempt.delete(ofRecords);
        attempt.delete(ofRows);
        if (results.stream().anyMatch(KeyedResult::inDoubt)) {
            throw new Retry(comparesFeeds ? Retry.Without.SPREAD_STEPS : Retry.Without.PARTIAL_GROUPS);
        }
        for (KeyedResult result : results) {
            attempt.learnFromBucket(result.learned().get(0), context.run());
            if (other != null) {
                attempt.learnFromBucket(
                        result.learned().get(1), context.input(other).run());
            }
        }
        attempt.checkNumbersAgree();
        if (results.stream().anyMatch(KeyedResult::anyRecordMissed)
                && results.stream().noneMatch(KeyedResult::anyRowMatched)
                && rowCount() > 0) {
            // The first keys of both sides tell whether that is a fault.
            throw new Retry(Retry.Without.SPREAD_STEPS);
        }
        replayInOrder(results);
        count(results);
        if (spread.planned(index).traits().combinesRecords() || comparesFeeds) {
            spread.rejectOrder.endBlockingStep();
        } else {
            spread.rejectOrder.endPass();
        }
        RangeShuffle.sortInto(
                spread,
                results.stream().flatMap(result -> result.pieces().stream()).toList(),
                spread.stageFrom(index + 1));
    }

    private List<KeyedResult> runOnCluster(List<Piece> ofRecords, List<Piece> ofRows) throws IOException {
        long bytes = Piece.bytesOf(ofRecords) + Piece.bytesOf(ofRows);
        int buckets = attempt.bucketsFor(bytes);
        boolean onPartials = spread.kindAt(index) == Collector.Kind.PARTIAL_GROUPS && !ofRecords.isEmpty();
        RejectTally before = comparesFeeds ? rejectsBefore.get() : RejectTally.NONE;
        KeyedSpec spec = spec(buckets, onPartials, before);
        List<Routing.Batch> batches = new ArrayList<>(attempt.batchesOf(ofRecords, false));
        batches.addAll(attempt.batchesOf(ofRows, true));
        try (Cluster.Shuffle shuffle = attempt.clusterFor(bytes)
                .shuffle(batches, buckets, (job, batch) -> KeyRouter.route(job, spec, batch))) {
            List<KeyedResult> results = reduce(shuffle, spec);
            // A feed that lacks a record removes none, and only one bucket has seen that it does.
            boolean provesIncomplete = comparesFeeds
                    && before.count() == 0
                    && context.keepsRejects()
                    && results.stream()
                            .anyMatch(result -> !result.counts().isEmpty()
                                    && result.counts().get(1) > 0);
            return provesIncomplete ? reduce(shuffle, spec(buckets, false, before.plus(1))) : results;
        }
    }

    private KeyedSpec spec(int buckets, boolean onPartials, RejectTally before) {
        return new KeyedSpec(
                spread.state(),
                index,
                buckets,
                onPartials,
                other == null ? null : attempt.branchOf(other).state(),
                other == null ? 0 : context.input(other).rejected(),
                Packed.of(new @Nullable Object[] {first == null ? null : first.record()}),
                before.count(),
                before.mixedAt());
    }

    private static List<KeyedResult> reduce(Cluster.Shuffle shuffle, KeyedSpec spec) throws IOException {
        return shuffle
                .reduce(0, spec.buckets(), (job, bucket, blocks) -> KeyedRun.run(job, spec, bucket, blocks))
                .stream()
                .filter(Objects::nonNull)
                .toList();
    }

    private Piece.@Nullable Entry firstWithKey(List<Piece> pieces) throws IOException {
        Scope scope = new Scope(context.run());
        for (Piece piece : pieces) {
            try (Piece.Cursor entries = piece.open(attempt.job.storage())) {
                for (Piece.Entry entry = entries.next(); entry != null; entry = entries.next()) {
                    if (entry.record() instanceof Struct
                            && hasKey(scope.atRecord(entry.record(), entry.position(), entry.origin()))) {
                        return entry;
                    }
                }
            }
        }
        return null;
    }

    private boolean hasKey(Scope record) {
        try {
            step.keyOf(record, new SortKey());
            return true;
        } catch (ValueException rejectedByTheStep) {
            return false;
        }
    }

    /** The rejects and failures of all buckets, as one machine would have come to them. */
    private void replayInOrder(List<KeyedResult> results) throws IOException {
        try (ExternalSort events = context.workspace().newSort()) {
            SortKey order = new SortKey();
            for (KeyedResult result : results) {
                if (result.events() != null) {
                    ValueFile.read(
                            result.events(),
                            attempt.job.storage(),
                            entry -> events.add(
                                    order.clear().addLong((Long) entry[0]).addLong((Long) entry[1]), entry[2]));
                }
            }
            for (ExternalSort.Cursor cursor = events.sorted(); cursor.next(); ) {
                replay((Object[]) Objects.requireNonNull(cursor.value()));
            }
        }
    }

    private void replay(Object[] event) {
        TaskEvent kind = TaskEvent.of(event);
        if (kind == TaskEvent.FAILED) {
            throw (Boolean) event[2]
                    ? SourceException.atLine(0, (String) event[1])
                    : new SourceException((String) event[1]);
        }
        RecordOrigin origin = ((RecordOrigin) event[2]).asChange(0);
        RecordError error = TaskEvent.errorOf(event, origin);
        if (kind == TaskEvent.REJECTED) {
            context.reject(error, event[1]);
            return;
        }
        InputRecords input = context.input(Objects.requireNonNull(other));
        ValueException cause = new ValueException(error.reason());
        if (kind == TaskEvent.ROW_UNUSED) {
            input.rejectUnused(event[1], origin, error.position(), cause);
        } else {
            input.reject(event[1], origin, error.position(), cause);
        }
    }

    private void count(List<KeyedResult> results) {
        long[] counts = sums(results, KeyedResult::counts);
        records.collector.count(
                new RunningStep.Counts(wiring.label(), 0, counts[0], counts[1], counts[2], counts[3], counts[4]));
        try {
            step.verify(records.collector.counts(), rowCount());
        } catch (ValueException e) {
            records.collector.fail(e);
        }
        if (other != null) {
            context.input(other)
                    .ignored(
                            results.stream().mapToLong(KeyedResult::ignoredRows).sum());
        }
        if (comparesFeeds) {
            long[] found = sums(results, KeyedResult::changes);
            context.changes()
                    .compared(
                            new ChangeContext.Counts(wiring.label(), found[0], found[1], found[2], found[3], found[4]));
        }
    }

    private long rowCount() {
        return rows == null ? 0 : rows.collector.counts().in();
    }

    private static long[] sums(List<KeyedResult> results, Function<KeyedResult, List<Long>> counts) {
        return IntStream.range(0, counts.apply(results.get(0)).size())
                .mapToLong(slot -> results.stream()
                        .mapToLong(result -> counts.apply(result).get(slot))
                        .sum())
                .toArray();
    }

    /** Only the step itself knows the fields that it adds. A join would read its rows again, and adds none here. */
    @Override
    public @Nullable Struct blankRecord(@Nullable Struct before) {
        if (other != null && !comparesFeeds) {
            return before;
        }
        RunningStep own = spread.planned(index).step().start(wiring.to(RecordConsumer.NONE));
        if (first != null) {
            own.acceptAt(first.position(), first.record(), first.origin());
        }
        return own.blankRecord(before);
    }
}
