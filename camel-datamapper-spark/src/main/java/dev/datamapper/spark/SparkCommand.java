package dev.datamapper.spark;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code spark-submit} starts. */
@Command(
        name = "datamapper-spark.jar",
        description = "Maps a feed on Apache Spark, to what datamapper run gives.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExample:",
            "  spark-submit --master spark://head:7077 datamapper-spark.jar pay.yaml 'hdfs:///feeds/pay-*.csv' -o hdfs:///out/pay.csv",
            "%nExit codes: 0 success, 1 bad data, 2 bad usage, 3 a bad mapping, 4 any other failure."
        })
public final class SparkCommand {
    private static final int BAD_DATA = 1;
    private static final int BAD_USAGE = 2;
    private static final int BAD_MAPPING = 3;
    private static final int OTHER_FAILURE = 4;

    @Mixin
    JobOptions options = new JobOptions();

    @Option(names = "--debug", description = "Shows the stack trace of a failure.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private SparkCommand() {}

    /** It exits only after a failure: YARN takes an exit with 0 for one too. */
    public static void main(String[] arguments) {
        int code;
        try (LazySpark spark = new LazySpark()) {
            code = execute(arguments, spark::get, System.out, System.err);
        }
        if (code != 0) {
            System.exit(code);
        }
    }

    /** Gives the exit code. */
    static int execute(String[] arguments, Supplier<JavaSparkContext> spark, PrintStream out, PrintStream err) {
        SparkCommand command = new SparkCommand();
        try {
            CommandLine line = new CommandLine(command).setExpandAtFiles(false);
            line.parseArgs(arguments);
            if (command.help) {
                line.usage(out);
                return 0;
            }
            command.options.check();
            new SparkJob(command.options, spark.get(), out, err).run();
            return 0;
        } catch (Exception e) {
            // Spark throws checked exceptions without declaring them.
            return command.report(
                    e instanceof UncheckedIOException wrapped ? Objects.requireNonNull(wrapped.getCause()) : e, err);
        }
    }

    private int report(Exception failure, PrintStream err) {
        boolean isUsage = failure instanceof Misuse || failure instanceof CommandLine.ParameterException;
        boolean foreseen = isUsage || failure instanceof DataMapperException || failure instanceof IOException;
        err.println((failure instanceof MappingException ? "" : "datamapper: ")
                + (foreseen ? failure.getMessage() : failure));
        if (debug) {
            failure.printStackTrace(err);
        }
        if (failure instanceof SourceException || failure instanceof RecordException) {
            return BAD_DATA;
        }
        return isUsage ? BAD_USAGE : failure instanceof MappingException ? BAD_MAPPING : OTHER_FAILURE;
    }

    /** No executor is asked for until the command line is known to be sound. */
    private static final class LazySpark implements AutoCloseable {
        private @Nullable JavaSparkContext started;

        JavaSparkContext get() {
            started = new JavaSparkContext(SparkJob.configure(new SparkConf()));
            return started;
        }

        @Override
        public void close() {
            if (started != null) {
                started.close();
            }
        }
    }
}
