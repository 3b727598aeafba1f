package dev.datamapper.spark;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.spark.driver.Cluster;
import dev.datamapper.spark.storage.WorkFolder;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.JobSetup;
import dev.datamapper.spark.task.Routing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.io.IOUtils;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** Gives tasks to Spark, which places them, moves their blocks, and runs them again when an executor is lost. */
final class SparkCluster implements Cluster, AutoCloseable {
    /** An executor compiles the mapping once for all its tasks. */
    private static final Map<WorkFolder, CompiledJob> JOBS = new ConcurrentHashMap<>();

    private final JavaSparkContext spark;
    private final Broadcast<JobSetup> setup;

    SparkCluster(JavaSparkContext spark, JobSetup setup) {
        this.spark = spark;
        this.setup = spark.broadcast(setup);
    }

    private static CompiledJob jobOf(Broadcast<JobSetup> shipped) {
        JobSetup setup = shipped.value();
        JOBS.keySet().removeIf(earlier -> !earlier.equals(setup.work()));
        return JOBS.computeIfAbsent(setup.work(), unused -> new CompiledJob(setup, new LoadOptions()));
    }

    @Override
    public int parallelism() {
        return spark.defaultParallelism();
    }

    @Override
    public <I, T> List<@Nullable T> map(List<I> inputs, Task<I, T> task) {
        Broadcast<JobSetup> shipped = setup;
        return inputs.isEmpty()
                ? List.of()
                : oneTaskEach(inputs)
                        .map(input -> task.run(jobOf(shipped), input))
                        .collect();
    }

    private <I> JavaRDD<I> oneTaskEach(List<I> inputs) {
        return spark.parallelize(inputs, Math.max(1, inputs.size()));
    }

    @Override
    public Shuffle shuffle(List<Routing.Batch> batches, int buckets, RoutingTask routing) {
        Broadcast<JobSetup> shipped = setup;
        JavaPairRDD<Integer, byte[]> blocks =
                oneTaskEach(batches).flatMapToPair(batch -> pairsOf(routing.run(jobOf(shipped), batch)));
        // With both classes known, Spark sorts the blocks as bytes. A bucket's number is its own hash.
        JavaPairRDD<Integer, byte[]> shuffled = new JavaPairRDD<>(
                        blocks.rdd(), ClassTag.<Integer>apply(Integer.TYPE), ClassTag.<byte[]>apply(byte[].class))
                .partitionBy(new HashPartitioner(buckets));
        return new Shuffled(shuffled, shipped);
    }

    private static Iterator<Tuple2<Integer, byte[]>> pairsOf(Routing routing) {
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> IOUtils.closeStream(routing));
        return mapped(routing, block -> new Tuple2<>(block.bucket(), block.bytes()));
    }

    private static <A, B> Iterator<B> mapped(Iterator<A> elements, Function<A, B> function) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(elements, Spliterator.ORDERED), false)
                .map(function)
                .iterator();
    }

    @Override
    public void close() {
        setup.unpersist();
    }

    private record Shuffled(JavaPairRDD<Integer, byte[]> blocks, Broadcast<JobSetup> setup) implements Shuffle {
        @Override
        public <T> List<@Nullable T> reduce(int from, int to, BucketTask<T> task) {
            Broadcast<JobSetup> shipped = setup;
            JavaRDD<T> results = blocks.mapPartitionsWithIndex(
                    (bucket, pairs) -> Collections.singletonList(
                                    task.run(jobOf(shipped), bucket, mapped(pairs, Tuple2::_2)))
                            .iterator(),
                    true);
            List<@Nullable T> all = new ArrayList<>();
            Arrays.stream(results.collectPartitions(IntStream.range(from, to).toArray()))
                    .forEach(all::addAll);
            return all;
        }

        @Override
        public void close() {
            blocks.rdd().cleanShuffleDependencies(false);
        }
    }
}
