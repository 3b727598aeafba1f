package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.measure.JvmFork;
import dev.datamapper.benchmark.measure.TimeBox;

/** The suite {@code sequential}: what stays on a run's own thread, and what Amdahl's law makes of that. */
public final class SequentialSuite {
    private static final int MANY_CORES = 16;
    private static final TimeBox BOX = new TimeBox(2, 1.5, 5);

    private final SuiteContext bench;

    public SequentialSuite(SuiteContext bench) {
        this.bench = bench;
    }

    public void run() throws Exception {
        MarkdownTable.table(
                "The sequential share, 50 MB, file to file",
                "The time of a run outside the jobs that other threads can take, through the Java API.",
                "Workload",
                "Sequential",
                "Allows on " + MANY_CORES + " cores");
        for (Workload workload : Workload.BASIC) {
            if (bench.options.wants(workload.label())) {
                try (ScratchFolder scratch = new ScratchFolder()) {
                    measure(workload, scratch);
                }
            }
        }
    }

    private void measure(Workload workload, ScratchFolder scratch) throws Exception {
        SequentialTrial trial = new SequentialTrial(
                workload,
                workload.feed().large(bench.options.scale),
                scratch.file("output").toFile(),
                BOX.times(bench.options.time));
        bench.fork("sequential-" + workload.label(), trial, JvmFork.TOUCHED_HEAP)
                .ifPresent(share -> MarkdownTable.row(
                        workload.label(),
                        Math.round(100 * share) + "%",
                        MarkdownTable.ratio(1 / (share + (1 - share) / MANY_CORES))));
    }
}
