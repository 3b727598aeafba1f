package dev.datamapper.spark.driver;

import dev.datamapper.spark.task.CompiledJob;
import java.io.Serializable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import dev.datamapper.spark.task.Routing;
/** Runs tasks, and again where they fail. Results come in the order of their inputs. */
public interface Cluster {

    @FunctionalInterface
    interface Task<I, T extends @Nullable Object> extends Serializable {
        T run(CompiledJob job, I input) throws IOException;
    }

    @FunctionalInterface
    interface BucketTask<T extends @Nullable Object> extends Serializable {
        T run(CompiledJob job, int bucket, Iterator<byte[]> blocks) throws IOException;
    }

    /** Blocks that were sent to buckets. Each can be read as often as asked. */
    interface Shuffle extends AutoCloseable {
        <T extends @Nullable Object> List<T> reduce(int from, int to, BucketTask<T> task) throws IOException;

        @Override
        void close();
    }

    /** How many tasks it runs at once. */
    int parallelism();

    <I, T extends @Nullable Object> List<T> map(List<I> inputs, Task<I, T> task) throws IOException;

    Shuffle shuffle(List<Routing.Batch> batches, int buckets, Task<Routing.Batch, Routing> routing) throws IOException;
}
