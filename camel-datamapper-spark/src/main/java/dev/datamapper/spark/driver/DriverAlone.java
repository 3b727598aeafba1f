package dev.datamapper.spark.driver;

import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.Routing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs tasks on the caller's thread, for so few records that sending them would take longer. */
public final class DriverAlone implements Cluster {
    private final CompiledJob job;

    public DriverAlone(CompiledJob job) {
        this.job = job;
    }

    @Override
    public int parallelism() {
        return 1;
    }

    @Override
    public <I, T> List<@Nullable T> map(List<I> inputs, Task<I, T> task) throws IOException {
        List<@Nullable T> results = new ArrayList<>();
        for (I input : inputs) {
            results.add(task.run(job, input));
        }
        return results;
    }

    @Override
    public Shuffle shuffle(List<Routing.Batch> batches, int buckets, RoutingTask routing) throws IOException {
        List<List<byte[]>> received =
                Stream.<List<byte[]>>generate(ArrayList::new).limit(buckets).toList();
        for (Routing.Batch batch : batches) {
            try (Routing blocks = routing.run(job, batch)) {
                blocks.forEachRemaining(block -> received.get(block.bucket()).add(block.bytes()));
            }
        }
        return new Shuffle() {
            @Override
            public <T> List<@Nullable T> reduce(int from, int to, BucketTask<T> task) throws IOException {
                return map(
                        IntStream.range(from, to).boxed().toList(),
                        (own, bucket) ->
                                task.run(own, bucket, received.get(bucket).iterator()));
            }

            @Override
            public void close() {
                received.forEach(List::clear);
            }
        };
    }
}
