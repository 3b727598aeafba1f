package dev.datamapper.spark;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spark.driver.Cluster;
import dev.datamapper.spark.driver.ClusterRun;
import dev.datamapper.spark.storage.ShippedFiles;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.storage.StoredFile;
import dev.datamapper.spark.storage.WorkFolder;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.JobSetup;
import dev.datamapper.spark.task.Retry;
import dev.datamapper.spark.task.Routing;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.util.SerializableConfiguration;

/**
 * A mapping with its files, to be run on one machine and on a cluster.
 *
 * @param before a feed that is delivered first, on the same state; null for none
 * @param variables a {@link Path} stands for its file
 */
record MappedFeed(
        Path mapping,
        List<Path> inputs,
        boolean isList,
        Path before,
        Map<String, Object> parameters,
        Map<String, Object> headers,
        Map<String, Object> variables,
        RejectLimit rejects) {

    private static final Configuration HADOOP = new Configuration();
    private static final Storage STORAGE = new Storage(HADOOP);

    /** @param tasks how many ran on the cluster */
    record Spread(ComparableResult outcome, Set<Retry.Without> without, int tasks) {}

    long bytes() {
        return inputs.stream().mapToLong(file -> file.toFile().length()).sum();
    }

    ComparableResult onOneMachine(Path scratch) throws IOException {
        try {
            Mapping loaded = Mapping.load(Resource.of(mapping), new LoadOptions().stateStore(newStore(scratch)));
            Map<String, Object> files = new HashMap<>(variables);
            files.replaceAll((name, value) -> value instanceof Path file ? Input.of(file) : value);
            Function<List<Path>, Request> request =
                    paths -> request(paths.stream().map(Input::of).toList(), files::get);
            if (before != null) {
                try (Result first = loaded.run(request.apply(List.of(before)))) {
                    save(first);
                }
            }
            try (Result result = loaded.run(request.apply(inputs))) {
                return ComparableResult.of(result, null);
            }
        } catch (DataMapperException e) {
            return ComparableResult.of(e);
        }
    }

    Spread on(Function<CompiledJob, Cluster> clusters, long splitSize, Path scratch) throws IOException {
        Map<String, Object> files = new HashMap<>(variables);
        files.replaceAll(
                (name, value) -> value instanceof Path file ? new JobSetup.Files(List.of(stored(file))) : value);
        WorkFolder work = new WorkFolder(
                Files.createTempDirectory(scratch, "work").toUri().toString());
        JobSetup setup = new JobSetup(
                new ShippedFiles(mapping.toString()),
                null,
                null,
                Map.of(),
                new HashMap<>(headers),
                files,
                work,
                splitSize,
                new SerializableConfiguration(HADOOP));
        CountedTasks cluster = null;
        try {
            CompiledJob job = new CompiledJob(setup, new LoadOptions().stateStore(newStore(scratch)));
            cluster = new CountedTasks(clusters.apply(job));
            Function<List<Path>, Request> request = paths -> request(
                    paths.stream().map(file -> STORAGE.input(stored(file))).toList(), job::variable);
            if (before != null) {
                try (ClusterRun.Mapped first = ClusterRun.run(job, cluster, request.apply(List.of(before)))) {
                    save(first.result());
                }
            }
            try (ClusterRun.Mapped mapped = ClusterRun.run(job, cluster, request.apply(inputs))) {
                return new Spread(
                        ComparableResult.of(mapped.result(), mapped.output()), mapped.without(), cluster.results);
            }
        } catch (DataMapperException e) {
            return new Spread(ComparableResult.of(e), Set.of(), cluster == null ? 0 : cluster.results);
        } finally {
            STORAGE.delete(new org.apache.hadoop.fs.Path(work.path()));
        }
    }

    private static void save(Result delivered) {
        Optional.ofNullable(delivered.pendingSave()).ifPresent(Runnable::run);
    }

    private Request request(List<Input> parts, Function<String, Object> variableByName) {
        return new Request(isList ? Input.ofParts(parts) : parts.get(0))
                .parameters(parameters)
                .headers(headers::get)
                .variables(variableByName)
                .rejects(rejects);
    }

    private static StateStore newStore(Path scratch) throws IOException {
        return new FileStateStore(Files.createTempDirectory(scratch, "state"));
    }

    private static StoredFile stored(Path file) {
        return new StoredFile(
                new org.apache.hadoop.fs.Path(file.toUri()).toString(),
                file.toFile().length());
    }

    /** Counts the tasks that gave a result, so that a test can tell that the driver has not done all the work. */
    private static final class CountedTasks implements Cluster {
        private final Cluster cluster;
        private int results;

        CountedTasks(Cluster cluster) {
            this.cluster = cluster;
        }

        private <T> List<T> counted(List<T> all) {
            results += (int) all.stream().filter(Objects::nonNull).count();
            return all;
        }

        @Override
        public int parallelism() {
            return cluster.parallelism();
        }

        @Override
        public <I, T> List<T> map(List<I> inputs, Task<I, T> task) throws IOException {
            return counted(cluster.map(inputs, task));
        }

        @Override
        public Shuffle shuffle(List<Routing.Batch> batches, int buckets, RoutingTask routing) throws IOException {
            Shuffle shuffle = cluster.shuffle(batches, buckets, routing);
            return new Shuffle() {
                @Override
                public <T> List<T> reduce(int from, int to, BucketTask<T> task) throws IOException {
                    return counted(shuffle.reduce(from, to, task));
                }

                @Override
                public void close() {
                    shuffle.close();
                }
            };
        }
    }
}
