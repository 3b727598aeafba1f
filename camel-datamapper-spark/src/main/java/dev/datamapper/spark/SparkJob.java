package dev.datamapper.spark;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.format.Input;
import dev.datamapper.plan.SpreadPlan;
import dev.datamapper.spark.driver.ClusterRun;
import dev.datamapper.spark.storage.ShippedFiles;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.storage.StoredFile;
import dev.datamapper.spark.storage.WorkFolder;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.JobSetup;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.StateStore;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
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
        Set<String> inUse = Stream.concat(
                        given.stream(), variables.values().stream().flatMap(SparkJob::filesOf))
                .map(StoredFile::path)
                .collect(Collectors.toCollection(HashSet::new));
        ShippedFiles files = new ShippedFiles(options.mapping);
        inUse.add(files.mapping(storage).path().toString());
        if (storage.statusOf(files.mapping(storage).path()) == null) {
            throw new Misuse("there is no file " + options.mapping);
        }
        try (Publisher publisher = new Publisher(options, storage, inUse, out)) {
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
            StateStore store = options.stateStore();
            CompiledJob job = new CompiledJob(setup, new LoadOptions().stateStore(store));
            Mapping mapping = ToolingAccess.mappingOf(job.plan());
            publisher.check(mapping.givesFiles());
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
        List<StoredFile> found = storage.find(pattern);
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
