package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Contender;
import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.feed.Shipments;
import dev.datamapper.benchmark.measure.JvmFork;
import dev.datamapper.benchmark.measure.Measurement;
import dev.datamapper.benchmark.measure.TimeBox;
import dev.datamapper.benchmark.suite.WorkloadTrial.Mode;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Runs a {@link Comparison}: for each workload the mapper, then each rival, whose output must agree with ours. */
public final class ComparisonSuite {

    private static final TimeBox LARGE_BOX = new TimeBox(2, 1.5, 5);
    private static final TimeBox LANGUAGE_BOX = new TimeBox(1.5, 1, 1);
    private static final TimeBox SMALL_BOX = new TimeBox(3, 1, 3);

    private final SuiteContext bench;
    private final Comparison comparison;

    public ComparisonSuite(SuiteContext bench, Comparison comparison) {
        this.bench = bench;
        this.comparison = comparison;
    }

    public void run() throws Exception {
        MarkdownTable.table(
                comparison.title(),
                "Times are for one input: the wall time is the median of the passes, the CPU time that of the whole"
                        + " process.",
                "Workload",
                "Contender",
                "Wall time",
                "Against ours",
                "Throughput",
                "CPU time",
                "Passes",
                "Output");
        for (Workload workload : comparison.workloads()) {
            if (bench.options.wants(workload.label())) {
                try (ScratchFolder scratch = new ScratchFolder()) {
                    compare(workload, scratch);
                }
            }
        }
    }

    private void compare(Workload workload, ScratchFolder scratch) throws Exception {
        List<File> inputs = inputs(workload);
        WorkloadTrial ours = trial(Contender.OURS, workload, inputs, scratch);
        Optional<Measurement> own = measure(ours);
        print(ours, own, "", "");
        if (own.isEmpty()) {
            return;
        }
        for (Contender rival : comparison.rivals()) {
            if (rival.does(workload) && bench.options.wants(rival)) {
                WorkloadTrial theirs = trial(rival, workload, inputs, scratch);
                Optional<Measurement> result = measure(theirs).filter(measured -> agrees(theirs, ours));
                String ratio = result.map(measured -> MarkdownTable.ratio(
                                measured.seconds() / own.get().seconds()))
                        .orElse("");
                print(theirs, result, ratio, rival.agreement().description());
            }
        }
    }

    private List<File> inputs(Workload workload) throws Exception {
        if (comparison.mode() == Mode.SMALL) {
            return workload.feed().small();
        }
        File input = workload.feed().large(bench.options.scale);
        if (workload == Workload.JOIN) {
            Shipments.writeBeside(input);
        }
        return List.of(input);
    }

    private WorkloadTrial trial(Contender contender, Workload workload, List<File> inputs, ScratchFolder scratch) {
        List<File> outputs = inputs.stream()
                .map(input ->
                        scratch.file(input.getName() + "." + contender.label()).toFile())
                .toList();
        TimeBox box = comparison.mode() == Mode.SMALL ? SMALL_BOX : contender.isLanguage() ? LANGUAGE_BOX : LARGE_BOX;
        return new WorkloadTrial(
                contender, workload, comparison.mode(), inputs, outputs, box.times(bench.options.time));
    }

    private Optional<Measurement> measure(WorkloadTrial trial) throws Exception {
        return bench.fork(name(trial), trial, JvmFork.TOUCHED_HEAP);
    }

    private boolean agrees(WorkloadTrial theirs, WorkloadTrial ours) {
        for (int index = 0; index < ours.outputs().size(); index++) {
            Optional<String> difference = theirs.contender()
                    .agreement()
                    .difference(
                            ours.workload(),
                            ours.outputs().get(index),
                            theirs.outputs().get(index));
            if (difference.isPresent()) {
                bench.fail(name(theirs), ours.inputs().get(index) + " gave " + difference.get());
                return false;
            }
        }
        return true;
    }

    private static String name(WorkloadTrial trial) {
        return String.join(
                "-",
                trial.mode().name().toLowerCase(Locale.ROOT),
                trial.workload().label(),
                trial.contender().label());
    }

    private static void print(WorkloadTrial trial, Optional<Measurement> result, String ratio, String agreement) {
        String workload = trial.workload().label();
        String contender = trial.contender().title();
        result.ifPresentOrElse(
                measured -> MarkdownTable.row(
                        workload,
                        contender,
                        MarkdownTable.time(measured.seconds()),
                        ratio,
                        MarkdownTable.throughput((double) trial.inputs().get(0).length(), measured),
                        MarkdownTable.time(measured.cpuSeconds()),
                        Integer.toString(measured.passes()),
                        agreement),
                () -> MarkdownTable.row(workload, contender, "**failed**"));
    }
}
