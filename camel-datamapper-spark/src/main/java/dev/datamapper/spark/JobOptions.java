package dev.datamapper.spark;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.problem.Wording;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.task.JobSetup;
import dev.datamapper.spill.MemoryBudget;
import java.io.File;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code datamapper run}, with paths on any of Spark's file systems. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class JobOptions {

    @Parameters(
            index = "0",
            paramLabel = "MAPPING",
            description = "The mapping file; on this machine unless it has a scheme.")
    String mapping;

    @Parameters(
            index = "1",
            arity = "0..*",
            paramLabel = "INPUT",
            description = "Files, folders or patterns, which are one feed. Default: standard input.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description =
                    "Appears only when the job succeeds. Default: standard output. With split, targets or --parts, a folder.")
    @Nullable
    String output;

    @Option(
            names = "--parts",
            description =
                    "Leaves the output in the pieces that the executors wrote. Joined in the order of their names, they are the one file.")
    boolean parts;

    @Option(
            names = {"-p", "--parameter"},
            paramLabel = "NAME=VALUE",
            description = "A parameter's value, for this job only.")
    Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--header", paramLabel = "NAME=VALUE", description = "What $$headers.NAME reads.")
    Map<String, String> headers = new LinkedHashMap<>();

    @Option(
            names = "--variable",
            paramLabel = "NAME=VALUE",
            description = "What $$variables.NAME reads; @PATH for files, and @@ for text that starts with @.")
    Map<String, String> variables = new LinkedHashMap<>();

    @Option(names = "--from", paramLabel = "FORMAT", description = "The format of the input.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "FORMAT", description = "The format of the output, in place of the mapping's.")
    @Nullable
    String to;

    @Option(
            names = "--rejects",
            paramLabel = "PATH",
            description = "Keeps records with errors there, as JSON. Without it, the first one fails the job.")
    @Nullable
    String rejects;

    @Option(
            names = "--max-rejects",
            paramLabel = "LIMIT",
            description = "A count or a percentage of the whole feed past which the job fails.")
    @Nullable
    String maxRejects;

    @Option(
            names = "--state",
            paramLabel = "DIR",
            description = "A folder of the driver's, for parameters and snapshots.")
    @Nullable
    String state;

    @Option(names = "--state-key", paramLabel = "KEY", description = "Keeps them apart for a vendor or tenant.")
    @Nullable
    String stateKey;

    @Option(
            names = {"-q", "--quiet"},
            description = "Leaves out the counts.")
    boolean quiet;

    @Option(
            names = "--work",
            paramLabel = "DIR",
            description = "A folder that all machines share, for the files between stages. Default: the output's.")
    @Nullable
    String work;

    @Option(
            names = "--split-size",
            paramLabel = "SIZE",
            description = "The most that one task reads of a file. Default: 32m.")
    @Nullable
    String splitSize;

    /** Refuses what is wrong whatever the files hold. */
    void check() {
        for (String name : Stream.of(from, to).filter(Objects::nonNull).toList()) {
            if (Format.named(name).isEmpty()) {
                throw new Misuse("there is no format " + Wording.quote(name));
            }
        }
        if (to != null && !Format.named(to).orElseThrow().isWritable()) {
            throw new Misuse(to + " is a format for sources only");
        } else if (stateKey != null && (state == null || stateKey.isEmpty())) {
            throw new Misuse("--state-key needs a key, and --state DIR");
        } else if (parts && output == null) {
            throw new Misuse("--parts needs a folder: name one with -o");
        }
        rejectLimit();
        splitBytes();
        stateFolder();
    }

    @Nullable
    RejectLimit rejectLimit() {
        if (rejects == null && maxRejects != null) {
            throw new Misuse("--max-rejects needs --rejects PATH");
        }
        try {
            return rejects == null ? null : maxRejects == null ? RejectLimit.DEFAULT : RejectLimit.parse(maxRejects);
        } catch (IllegalArgumentException e) {
            throw new Misuse(String.valueOf(e.getMessage()).replace("maxRejects", "--max-rejects"));
        }
    }

    long splitBytes() {
        try {
            long bytes = splitSize == null
                    ? JobSetup.DEFAULT_SPLIT_SIZE
                    : MemoryBudget.parse(splitSize).bytes();
            if (bytes > JobSetup.MAX_SPLIT_SIZE) {
                throw new Misuse("--split-size must be at most 1g, since a task holds that much of the file");
            }
            return bytes;
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw new Misuse(String.valueOf(e.getMessage()).replace("memoryBudget", "--split-size"));
        }
    }

    /** Saved state needs locks, which Hadoop's file systems do not have. */
    @Nullable
    File stateFolder() {
        if (state == null) {
            return null;
        }
        URI place = Storage.pathOf(state).toUri();
        if (place.getScheme() != null && !place.getScheme().equals("file")) {
            throw new Misuse(
                    "--state must be a folder on the driver's machine, or one that is mounted there, not " + state);
        }
        return new File(place.getPath()).getAbsoluteFile();
    }
}
