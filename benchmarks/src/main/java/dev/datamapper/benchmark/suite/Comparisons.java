package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Contender;
import dev.datamapper.benchmark.contender.OutputAgreement;
import dev.datamapper.benchmark.contender.StreamingContenders;
import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.measure.Measurement;
import dev.datamapper.benchmark.measure.TimeBox;
import dev.datamapper.benchmark.suite.WorkloadTrial.Mode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The suites {@code large}, {@code files} and {@code small}: the mapper against its peers. */
public final class Comparisons {
    private static final List<Contender> JVM_PEERS = List.of(
            Contender.TREES,
            Contender.JSLT,
            Contender.JQ,
            Contender.JSONATA,
            Contender.JOLT,
            Contender.SAXON,
            Contender.DATASONNET);
    private static final List<Contender> CAMEL_COMPONENTS =
            List.of(Contender.CAMEL_JSLT, Contender.CAMEL_JOLT, Contender.CAMEL_JSONATA, Contender.CAMEL_SAXON);
    private static final List<String> PARALLEL = List.of("-XX:+UseParallelGC", "-Xmn3g");

    private static final TimeBox LARGE_BOX = new TimeBox(5, 2, 3);
    private static final TimeBox LARGE_LANGUAGE_BOX = new TimeBox(1.5, 1, 1);
    private static final TimeBox SMALL_BOX = new TimeBox(3, 1, 3);

    private record Comparison(String name, String title, Mode mode, List<String> flags, List<SpeedGoal> targets) {
        Set<Contender> contenders() {
            Set<Contender> contenders =
                    mode == Mode.LARGE ? EnumSet.of(Contender.STREAMING) : EnumSet.noneOf(Contender.class);
            for (SpeedGoal target : targets) {
                contenders.add(target.subject());
                contenders.addAll(target.rivals());
            }
            return contenders;
        }
    }

    private final SuiteContext bench;

    public Comparisons(SuiteContext bench) {
        this.bench = bench;
    }

    public void large() throws Exception {
        String title = "Large inputs, bytes to bytes, ";
        if (bench.options.collectors.contains(SuiteOptions.Collector.DEFAULT)) {
            List<SpeedGoal> targets = List.of(new SpeedGoal(Contender.OURS, JVM_PEERS, 4));
            run(new Comparison("large", title + "default collector", Mode.LARGE, List.of(), targets));
        }
        if (bench.options.collectors.contains(SuiteOptions.Collector.PARALLEL)) {
            List<SpeedGoal> targets = List.of(new SpeedGoal(Contender.OURS, JVM_PEERS, 2));
            String flags = "`" + String.join(" ", PARALLEL) + "`";
            run(new Comparison("large-parallel", title + flags, Mode.LARGE, PARALLEL, targets));
        }
    }

    public void files() throws Exception {
        List<SpeedGoal> targets = List.of(new SpeedGoal(Contender.OURS, List.of(Contender.DUCKDB), 1));
        run(new Comparison("files", "Large inputs, file to file", Mode.FILES, List.of(), targets));
    }

    public void small() throws Exception {
        List<SpeedGoal> targets = List.of(
                new SpeedGoal(Contender.OURS, List.of(Contender.TREES), 1.5),
                new SpeedGoal(Contender.OURS, CAMEL_COMPONENTS, 2),
                new SpeedGoal(Contender.OURS_TWO_THREADS, List.of(Contender.OURS), 1.7));
        run(new Comparison("small", "Messages of 2 KB through a route", Mode.SMALL, List.of(), targets));
    }

    private void run(Comparison comparison) throws Exception {
        MarkdownTable.table(
                comparison.title,
                "Times are for one input: the wall time is the median of the passes, the CPU time that of the whole"
                        + " process. Each output is compared with that of the hand-written streaming code.",
                "Workload",
                "Contender",
                "Wall time",
                "Throughput",
                "CPU time",
                "Peak memory",
                "Passes",
                "Output");
        List<String[]> verdicts = new ArrayList<>();
        for (Workload workload : Workload.values()) {
            boolean hasRival = comparison.mode != Mode.FILES || Contender.DUCKDB.does(workload);
            if (hasRival && bench.options.wants(workload.label())) {
                Map<Contender, Measurement> results = measure(comparison, workload);
                comparison.targets.forEach(
                        target -> target.verdict(workload, results).ifPresent(verdicts::add));
            }
        }
        if (!verdicts.isEmpty()) {
            MarkdownTable.table(
                    comparison.title + ": targets",
                    "Ratios of wall times, against the fastest rival that ran.",
                    "Workload",
                    "Contender",
                    "Against",
                    "Ratio",
                    "Target",
                    "Met");
            verdicts.forEach(MarkdownTable::row);
        }
    }

    private Map<Contender, Measurement> measure(Comparison comparison, Workload workload) throws Exception {
        List<File> inputs = comparison.mode == Mode.SMALL
                ? workload.feed().small()
                : List.of(workload.feed().large(bench.options.scale));
        Map<Contender, Measurement> results = new EnumMap<>(Contender.class);
        try (ScratchFolder scratch = new ScratchFolder()) {
            List<File> expected = new ArrayList<>();
            List<File> outputs = new ArrayList<>();
            for (File input : inputs) {
                expected.add(StreamingContenders.result(workload, input)
                        .saveAs(scratch.file(input.getName() + ".expected")));
                outputs.add(scratch.file(input.getName() + ".actual").toFile());
            }
            for (Contender contender : comparison.contenders()) {
                if (contender.does(workload) && bench.options.wants(contender)) {
                    TimeBox box = box(comparison.mode, contender).times(bench.options.time);
                    WorkloadTrial trial = new WorkloadTrial(contender, workload, comparison.mode, inputs, outputs, box);
                    attempt(comparison, trial, expected).ifPresent(result -> results.put(contender, result));
                }
            }
        }
        return results;
    }

    /** Prints the trial's row. A wrong output has no measurement. */
    private Optional<Measurement> attempt(Comparison comparison, WorkloadTrial trial, List<File> expected)
            throws Exception {
        Contender contender = trial.contender();
        String name = comparison.name + "-" + trial.workload().label() + "-" + contender.label();
        Optional<Measurement> result = bench.fork(name, trial, comparison.flags);
        if (result.isEmpty() || !agrees(name, trial, expected)) {
            MarkdownTable.row(trial.workload().label(), contender.title(), "", "", "", "", "", "**failed**");
            return Optional.empty();
        }
        Measurement measured = result.get();
        MarkdownTable.row(
                trial.workload().label(),
                contender.title(),
                MarkdownTable.time(measured.seconds()),
                comparison.mode == Mode.SMALL
                        ? MarkdownTable.number(1 / measured.seconds()) + " messages/s"
                        : MarkdownTable.throughput(
                                (double) trial.inputs().get(0).length(), measured),
                MarkdownTable.time(measured.cpuSeconds()),
                MarkdownTable.megabytes((double) measured.peakBytes()),
                Integer.toString(measured.passes()),
                contender.agreement().description());
        return result;
    }

    private boolean agrees(String name, WorkloadTrial trial, List<File> expected) throws IOException {
        for (int index = 0; index < expected.size(); index++) {
            File output = trial.outputs().get(index);
            Optional<String> difference =
                    trial.contender().agreement().difference(trial.workload(), expected.get(index), output);
            Files.deleteIfExists(output.toPath());
            if (difference.isPresent()) {
                bench.fail(name, trial.inputs().get(index) + " gave " + difference.get());
                return false;
            }
        }
        return true;
    }

    private static TimeBox box(Mode mode, Contender contender) {
        if (mode == Mode.SMALL) {
            return SMALL_BOX;
        }
        return contender.agreement() == OutputAgreement.APPROXIMATE ? LARGE_LANGUAGE_BOX : LARGE_BOX;
    }
}
