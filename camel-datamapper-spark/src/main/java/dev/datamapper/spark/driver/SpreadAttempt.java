package dev.datamapper.spark.driver;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.engine.Result;
import dev.datamapper.expression.RunContext;
import dev.datamapper.run.Distribution;
import dev.datamapper.spark.task.Collector;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.Learned;
import dev.datamapper.spark.task.Piece;
import dev.datamapper.spark.task.Retry;
import dev.datamapper.spark.task.Routing;
import dev.datamapper.step.NamedInput;
import dev.datamapper.step.StepContext;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** One run on the cluster, and what its inputs share. */
final class SpreadAttempt implements Distribution, Closeable {
    final CompiledJob job;
    final Cluster cluster;
    final SplicedOutput output;
    private final Set<Retry.Without> without;
    private final Map<String, Gathering> awaitedRows = new HashMap<>();
    private final Map<String, SpreadBranch> named = new HashMap<>();
    private final List<RunContext> ownRuns = new ArrayList<>();
    private final Set<String> evidenceOfBuckets = new HashSet<>();
    private final List<Collector> collectors = new ArrayList<>();

    SpreadAttempt(CompiledJob job, Cluster cluster, Set<Retry.Without> without) {
        this.job = job;
        this.cluster = cluster;
        this.without = without;
        this.output = new SplicedOutput(job.storage(), !without.contains(Retry.Without.SPLICED_OUTPUT));
    }

    @Override
    public Steps spread(Branch branch) {
        SpreadBranch spread = new SpreadBranch(this, branch, awaitedRows.remove(branch.name()));
        ownRuns.add(branch.values());
        if (branch.name() != null) {
            named.put(branch.name(), spread);
        }
        return spread;
    }

    boolean allows(Retry.Without way) {
        return !without.contains(way);
    }

    long splitSize() {
        return job.setup().splitSize();
    }

    Gathering gather(Collector collector) {
        collectors.add(collector);
        return new Gathering(collector);
    }

    /** Reads a named input for a step. One that other steps read too must pass the driver, which keeps it for them. */
    Gathering readRows(NamedInput input, StepContext context) {
        Gathering rows = gather(Collector.ofRows(context, job));
        if (Objects.requireNonNull(job.plan().namedInputs().get(input.name())).uses() == 1) {
            awaitedRows.put(input.name(), rows);
        }
        context.input(input).read(rows.collector);
        return rows;
    }

    /** Once it has been read. */
    SpreadBranch branchOf(NamedInput input) {
        return Objects.requireNonNull(named.get(input.name()));
    }

    Cluster clusterFor(long bytes) {
        return bytes < splitSize() / 32 ? new DriverAlone(job) : cluster;
    }

    /** Enough to keep each task small and, if the records are not few, all executors busy. */
    int bucketsFor(long bytes) {
        long busy = Math.min(cluster.parallelism(), bytes / Math.max(1, splitSize() / 32));
        return Math.toIntExact(Math.max(Math.max(1, busy), (bytes - 1) / (2 * splitSize()) + 1));
    }

    List<Routing.Batch> batchesOf(List<Piece> pieces, boolean areRows) {
        long total = Piece.bytesOf(pieces);
        long share = total / bucketsFor(total);
        List<Routing.Batch> batches = new ArrayList<>();
        int first = 0;
        long bytes = 0;
        for (int index = 0; index < pieces.size(); index++) {
            bytes += pieces.get(index).bytes();
            if (index == pieces.size() - 1 || bytes + pieces.get(index + 1).bytes() / 2 > share) {
                batches.add(new Routing.Batch(List.copyOf(pieces.subList(first, index + 1)), areRows));
                first = index + 1;
                bytes = 0;
            }
        }
        return batches;
    }

    void delete(List<Piece> pieces) throws IOException {
        for (Piece piece : pieces) {
            job.storage().delete(new Path(piece.file()));
        }
    }

    /** The driver never meets the records of a bucket, so it cannot learn from them in order. It can only see that order is of no account. */
    void learnFromBucket(Learned learned, RunContext run) {
        if (!Learned.of(run).missingInLookups().containsAll(learned.missingInLookups())) {
            throw new Retry(Retry.Without.SPREAD_STEPS);
        }
        evidenceOfBuckets.addAll(learned.numberEvidence());
    }

    /** Numbers that show both a decimal point and a decimal comma fail a run, at the record where the second shows. */
    void checkNumbersAgree() {
        if (evidenceOfBuckets.isEmpty()) {
            return;
        }
        Set<String> all = new HashSet<>(evidenceOfBuckets);
        ownRuns.forEach(run -> all.addAll(run.conversions().numberEvidence()));
        if (Conversions.contradict(all)) {
            throw new Retry(Retry.Without.SPREAD_STEPS);
        }
    }

    /** Null for a result of several files. */
    @Nullable
    SplicedOutput complete(Result result) {
        checkNumbersAgree();
        return result.hasFiles() ? null : output.complete(result.bytes());
    }

    @Override
    public void close() throws IOException {
        for (Collector collector : collectors) {
            collector.close();
        }
    }
}
