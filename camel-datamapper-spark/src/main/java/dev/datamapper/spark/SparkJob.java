package dev.datamapper.spark;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.format.Input;
import dev.datamapper.plan.SpreadPlan;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problem;
import dev.datamapper.spark.driver.ClusterRun;
import dev.datamapper.spark.storage.FileSearch;
import dev.datamapper.spark.storage.ShippedFiles;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.storage.StoredFile;
import dev.datamapper.spark.storage.WorkFolder;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.JobSetup;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.StateStore;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** One job from its command line to its report: the output appears when all is well, and saved state moves after that. */
final class SparkJob {
    private final JobOptions options;
    private final JavaSparkContext spark;
    private final PrintStream out;
    private final PrintStream err;
    private final Storage storage;

    SparkJob(JobOptions options, JavaSparkContext spark, PrintStream out, PrintStream err) {
        this.options = options;
        this.spark = spark;
        this.out = out;
        this.err = err;
        this.storage = new Storage(spark.hadoopConfiguration());
    }

    /** Results of tasks are Java records, which Spark's Kryo cannot make. Shuffled blocks are bytes either way. */
    static SparkConf configure(SparkConf conf) {
        return conf.set("spark.serializer", JavaSerializer.class.getName())
                .setIfMissing("spark.app.name", "datamapper")
                .setIfMissing("spark.log.level", "WARN");
    }

    void run() throws IOException {
        List<StoredFile> given = new ArrayList<>();
        for (String pattern : options.inputs.equals(List.of("-")) ? List.<String>of() : options.inputs) {
            given.addAll(find(pattern));
        }
        Map<String, Object> variables = variables();
        ShippedFiles files = new ShippedFiles(options.mapping);
        if (storage.statusOf(files.mapping(storage).path()) == null) {
            throw new Misuse("there is no file " + options.mapping);
        }
        Path work = options.work == null ? null : storage.qualified(options.work);
        File state = options.stateFolder();
        List<Path> used = new ArrayList<>(List.of(files.mapping(storage).path()));
        Stream.concat(given.stream(), variables.values().stream().flatMap(SparkJob::filesOf))
                .forEach(file -> used.add(new Path(file.path())));
        Optional.ofNullable(work).ifPresent(used::add);
        Optional.ofNullable(state).ifPresent(folder -> used.add(new Path("file", null, folder.getPath())));
        Destinations destinations = new Destinations(options, storage, used);
        try (Publisher publisher = new Publisher(destinations, work, storage, out)) {
            JobSetup setup = new JobSetup(
                    files,
                    options.from,
                    options.to,
                    options.parameters,
                    headers(given),
                    variables,
                    publisher.work(),
                    options.splitBytes(),
                    new SerializableConfiguration(spark.hadoopConfiguration()));
            StateStore store = state == null ? null : new FileStateStore(state.toPath());
            CompiledJob job = compile(setup, store);
            Mapping mapping = ToolingAccess.mappingOf(job.plan());
            destinations.checkOutput(mapping.givesFiles());
            if (store != null && mapping.savesParameters()) {
                store.check();
            }
            Request request = new Request(inputOf(given, mapping, setup.work()))
                    .parameters(options.parameters)
                    .headers(job::header)
                    .variables(job::variable)
                    .rejects(options.rejectLimit())
                    .identity(store != null && mapping.savesSnapshots() ? identityOf(given) : null)
                    .stateKey(options.stateKey);
            map(job, request, publisher);
        }
    }

    /** A fault that the mapping has only with these parameters lies with the command line. */
    private static CompiledJob compile(JobSetup setup, @Nullable StateStore store) {
        try {
            return new CompiledJob(setup, new LoadOptions().stateStore(store));
        } catch (MappingException e) {
            if (setup.parameters().isEmpty() || !compiles(setup.withoutParameters())) {
                throw e;
            }
            throw new Misuse(e.problems().stream().map(Problem::message).collect(Collectors.joining("\n")));
        }
    }

    private static boolean compiles(JobSetup setup) {
        try {
            new CompiledJob(setup, new LoadOptions());
            return true;
        } catch (MappingException e) {
            return false;
        }
    }

    private void map(CompiledJob job, Request request, Publisher publisher) throws IOException {
        if (!options.quiet) {
            SpreadPlan.notSpread(job.plan()).forEach(line -> err.println("on the driver alone: " + line));
        }
        try (SparkCluster cluster = new SparkCluster(spark, job.setup());
                ClusterRun.Mapped mapped = ClusterRun.run(job, cluster, request)) {
            publisher.publish(mapped);
            Optional.ofNullable(mapped.result().pendingSave()).ifPresent(Runnable::run);
            report(mapped.result(), ToolingAccess.mappingOf(job.plan()));
        }
    }

    private List<StoredFile> find(String pattern) throws IOException {
        List<StoredFile> found = new ArrayList<>();
        for (FileStatus status : new FileSearch(storage).find(pattern)) {
            Path path = status.getPath();
            if (status.isDirectory()) {
                throw new Misuse(pattern + " takes in the folder " + path
                        + ": say which files are the feed, by a pattern such as feed/*.csv or feed/*/*.csv");
            } else if (storage.isDevice(path)) {
                throw new Misuse(path + " is a pipe or a device, which executors cannot read: "
                        + "give a file, or the feed as standard input");
            }
            found.add(StoredFile.of(status));
        }
        if (found.isEmpty()) {
            throw new Misuse("there is no file " + pattern);
        }
        return found;
    }

    private static Stream<StoredFile> filesOf(Object variable) {
        return variable instanceof JobSetup.Files files ? files.all().stream() : Stream.empty();
    }

    private Map<String, Object> variables() throws IOException {
        Map<String, Object> variables = new HashMap<>();
        for (Map.Entry<String, String> variable : options.variables.entrySet()) {
            String value = variable.getValue();
            boolean isMarked = value.length() > 1 && value.startsWith("@");
            String rest = isMarked ? value.substring(1) : value;
            variables.put(variable.getKey(), isMarked && !rest.startsWith("@") ? new JobSetup.Files(find(rest)) : rest);
        }
        return variables;
    }

    private Map<String, String> headers(List<StoredFile> inputs) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(options.headers);
        if (inputs.size() == 1) {
            headers.putIfAbsent("CamelFileName", inputs.get(0).name());
        }
        return headers;
    }

    /** Standard input is copied to where the executors can read it. */
    private Input inputOf(List<StoredFile> given, Mapping mapping, WorkFolder work) throws IOException {
        if (!given.isEmpty()) {
            return new JobSetup.Files(given).asInput(storage);
        } else if (!mapping.readsInput()) {
            return Input.of(new byte[0]);
        }
        Path copy = work.newFile();
        try (OutputStream file = storage.create(copy)) {
            System.in.transferTo(file);
        }
        return storage.input(storage.file(copy)).named(null);
    }

    /** The same as that of {@code datamapper run}, so that the two can take turns on one snapshot. */
    private @Nullable MessageIdentity identityOf(List<StoredFile> inputs) throws IOException {
        if (inputs.isEmpty()) {
            return null;
        }
        CheckedOutputStream summed = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C());
        for (StoredFile file : inputs) {
            storage.copy(file.path(), summed);
        }
        return new MessageIdentity(inputs.get(0).name(), summed.getChecksum().getValue());
    }

    private void report(Result result, Mapping mapping) {
        Report report = result.report();
        if (!options.quiet) {
            err.println(report);
            Optional.ofNullable(result.fileName()).ifPresent(name -> err.println("file name = " + name));
            result.headers().forEach((name, value) -> err.println("header " + name + " = " + value));
            if (options.state == null
                    && mapping.savesParameters()
                    && (mapping.savesSnapshots() || !report.parameters().isEmpty())) {
                err.println("nothing was saved: that takes --state DIR");
            }
            return;
        }
        if (report.recordsRejected() > 0) {
            err.println(report.recordsRejected() + " rejected: see " + options.rejects);
        }
        if (!report.missingPaths().isEmpty()) {
            err.println("no record had: " + String.join(", ", report.missingPaths()));
        }
    }
}
