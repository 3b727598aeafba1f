package dev.datamapper.camel;

import dev.datamapper.camel.monitoring.MappingActivity;
import dev.datamapper.engine.Report;
import org.jspecify.annotations.Nullable;

/** Tells the dev console of each run, as well as the other meters. */
final class ConsoleMeters extends RunMeters {
    private final MappingActivity activity;
    private final RunMeters others;

    ConsoleMeters(MappingActivity activity, RunMeters others) {
        this.activity = activity;
        this.others = others;
    }

    @Override
    long start() {
        activity.runStarts();
        return System.nanoTime();
    }

    @Override
    void record(long started, @Nullable Report report) {
        activity.runEnded(System.nanoTime() - started, report);
        others.record(started, report);
    }
}
