package dev.datamapper.spark.driver;

import dev.datamapper.spark.task.Piece;
import dev.datamapper.spark.task.Routing;
import dev.datamapper.spark.task.StageResult;
import dev.datamapper.spark.task.StageRun;
import dev.datamapper.spark.task.StageSpec;
import dev.datamapper.spill.SortKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts records in the order of their keys and positions, by sending each range of them to one task. */
final class RangeShuffle {

    private record Sample(SortKey order, long bytes) {}

    private RangeShuffle() {}

    /** The tasks go on with the steps of the stage. */
    static void sortInto(SpreadBranch spread, List<Piece> pieces, Stage stage) throws IOException {
        if (pieces.isEmpty()) {
            return;
        }
        SpreadAttempt attempt = spread.attempt;
        long bytes = Piece.bytesOf(pieces);
        boolean startsSmall = stage.awaitsFirstRecord();
        List<byte[]> bounds = boundsOf(pieces, attempt.bucketsFor(bytes), startsSmall);
        int buckets = bounds.size() + 1;
        try (Cluster.Shuffle shuffle = attempt.clusterFor(bytes)
                .shuffle(
                        attempt.batchesOf(pieces, false),
                        buckets,
                        (job, batch) -> Routing.byRange(job, batch, bounds))) {
            if (startsSmall) {
                reduce(shuffle, 0, 1, stage, stage.spec(spread.state()));
            }
            reduce(shuffle, startsSmall ? 1 : 0, buckets, stage, stage.spec(spread.state()));
        }
        attempt.delete(pieces);
    }

    private static void reduce(Cluster.Shuffle shuffle, int from, int to, Stage stage, StageSpec spec)
            throws IOException {
        List<@Nullable StageResult> results = run(shuffle, from, to, spec);
        for (int bucket = from; bucket < to; bucket++) {
            if (!stage.merge(results.get(bucket - from))) {
                StageResult records =
                        run(shuffle, bucket, bucket + 1, spec.unmapped()).get(0);
                if (records == null) {
                    throw new IOException("a task could not read the records that it had sorted");
                }
                stage.mapOnDriver(records);
            }
        }
    }

    private static List<@Nullable StageResult> run(Cluster.Shuffle shuffle, int from, int to, StageSpec spec)
            throws IOException {
        return shuffle.reduce(from, to, (job, bucket, blocks) -> StageRun.ofBucket(job, spec, blocks));
    }

    /** @param startsSmall whether a further range is to hold only the first few records */
    private static List<byte[]> boundsOf(List<Piece> pieces, int ranges, boolean startsSmall) {
        List<Sample> samples = pieces.stream()
                .flatMap(piece -> piece.samples().stream()
                        .map(sample -> new Sample(
                                Routing.orderOf(
                                        sample.key(), piece.positionsBefore() + sample.position(), new SortKey()),
                                sample.bytes())))
                .sorted(Comparator.comparing(Sample::order))
                .toList();
        double bytesPerRange =
                (double) samples.stream().mapToLong(Sample::bytes).sum() / ranges;
        List<byte[]> bounds = new ArrayList<>();
        if (startsSmall) {
            bounds.add(samples.get(0).order().toBytes());
        }
        long bytes = 0;
        int ended = 0;
        for (int index = 0; index < samples.size() - 1; index++) {
            bytes += samples.get(index).bytes();
            if (bytes >= (ended + 1) * bytesPerRange && (index > 0 || !startsSmall)) {
                bounds.add(samples.get(index).order().toBytes());
                ended++;
            }
        }
        return bounds;
    }
}
