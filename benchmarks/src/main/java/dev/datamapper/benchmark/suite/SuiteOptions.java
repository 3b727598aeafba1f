package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Contender;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** What narrows or changes a run. */
public final class SuiteOptions {
    @Option(
            names = {"-w", "--workloads"},
            split = ",",
            paramLabel = "NAME",
            description = "Only these workloads, features, functions or memory cases. * stands for any text.")
    private List<String> workloads = List.of("*");

    @Option(
            names = {"-c", "--contenders"},
            split = ",",
            paramLabel = "NAME",
            description =
                    "Only these rivals: trees, duckdb, ours-one-thread, fastexcel, poi, beanio, ours-chained,"
                            + " ours-chained-iterable, ours-chained-objects, streaming, jslt, jq, jsonata, jolt, saxon, datasonnet, ours-two-senders,"
                            + " camel-jslt, camel-jolt, camel-jsonata, camel-saxon. * stands for any text; none leaves the mapper alone.")
    private List<String> contenders = List.of("*");

    @Option(
            names = {"-s", "--scale"},
            paramLabel = "FACTOR",
            description = "Multiplies the size of the large inputs.")
    double scale = 1;

    @Option(
            names = {"-t", "--time"},
            paramLabel = "FACTOR",
            description = "Multiplies the time for warming up and measuring.")
    double time = 1;

    @Option(
            names = "--jvm",
            paramLabel = "FLAG",
            description = "A flag for each measured JVM, in which {name} stands for the trial's name, as in"
                    + " --jvm=-XX:StartFlightRecording=settings=profile,filename=target/{name}.jfr")
    List<String> jvmFlags = List.of();

    /** What makes this run's figures differ from a standard run's. */
    public String describeChanges() {
        return (scale == 1 ? "" : " Sizes times " + scale + ".")
                + (time == 1 ? "" : " Time boxes times " + time + ".")
                + (jvmFlags.isEmpty() ? "" : " With `" + String.join(" ", jvmFlags) + "`.");
    }

    boolean wants(String workload) {
        return matches(workloads, workload);
    }

    boolean wants(Contender contender) {
        return matches(contenders, contender.label());
    }

    private static boolean matches(List<String> patterns, String name) {
        return patterns.stream()
                .anyMatch(pattern -> name.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q")));
    }
}
