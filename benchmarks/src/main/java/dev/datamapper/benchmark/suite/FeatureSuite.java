package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.measure.JvmFork;
import dev.datamapper.benchmark.measure.TimeBox;
import java.io.File;

/** The suite {@code features}: each mapping in the folder of that name. */
public final class FeatureSuite {
    private static final double TEN_MEGABYTES = 0.2;
    private static final TimeBox BOX = new TimeBox(0.8, 0.3, 3);

    private final SuiteContext bench;

    public FeatureSuite(SuiteContext bench) {
        this.bench = bench;
    }

    public void run() throws Exception {
        MarkdownTable.table(
                "Features",
                "Each in a fresh JVM, through a route. Load is the start of that route once Camel runs. Small messages"
                        + " have about 2 KB and the large one about 10 MB.",
                "Feature",
                "Load",
                "First message",
                "Small",
                "Large",
                "Throughput",
                "CPU time",
                "Records in / out / rejected");
        for (Feature feature : Feature.all()) {
            if (bench.options.wants(feature.name())) {
                measure(feature);
            }
        }
    }

    private void measure(Feature feature) throws Exception {
        feature.writeTable();
        File large = feature.feed().large(TEN_MEGABYTES * bench.options.scale);
        FeatureTrial trial = new FeatureTrial(feature, feature.feed().small(), large, BOX.times(bench.options.time));
        bench.fork("features-" + feature.name(), trial, JvmFork.TOUCHED_HEAP)
                .ifPresentOrElse(
                        result -> MarkdownTable.row(
                                feature.name(),
                                MarkdownTable.time(result.load().seconds()),
                                MarkdownTable.time(result.first().seconds()),
                                MarkdownTable.time(result.small().seconds()),
                                MarkdownTable.time(result.large().seconds()),
                                MarkdownTable.throughput((double) large.length(), result.large()),
                                MarkdownTable.time(result.large().cpuSeconds()),
                                result.records()),
                        () -> MarkdownTable.row(feature.name(), "**failed**"));
    }
}
