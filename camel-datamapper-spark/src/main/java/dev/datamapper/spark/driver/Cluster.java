package dev.datamapper.spark.driver;

import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.Routing;
import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs tasks, and again where they fail. Results come in the order of their inputs. */
public interface Cluster {

    @FunctionalInterface
    interface Task<I, T> extends Serializable {
        @Nullable
        T run(CompiledJob job, I input) throws IOException;
    }

    @FunctionalInterface
    interface BucketTask<T> extends Serializable {
        @Nullable
        T run(CompiledJob job, int bucket, Iterator<byte[]> blocks) throws IOException;
    }

    @FunctionalInterface
    interface RoutingTask extends Serializable {
        Routing run(CompiledJob job, Routing.Batch batch);
    }

    /** Blocks that were sent to buckets. Each can be read as often as asked. */
    interface Shuffle extends AutoCloseable {
        <T> List<@Nullable T> reduce(int from, int to, BucketTask<T> task) throws IOException;

        @Override
        void close();
    }

    /** How many tasks it runs at once. */
    int parallelism();

    <I, T> List<@Nullable T> map(List<I> inputs, Task<I, T> task) throws IOException;

    Shuffle shuffle(List<Routing.Batch> batches, int buckets, RoutingTask routing) throws IOException;
}
