package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.engine.Report;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.RunTrace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The preview.
 *
 * @param failure why there is no final output
 * @param firstRecords how many were read, when the sample has more
 * @param awaitsWhole whether a run on all of the sample may find more
 * @param files how many the output has; 0 for one that is not several files
 */
public record PreviewView(
        @Nullable String failure,
        List<RunFinding> findings,
        @Nullable Long firstRecords,
        boolean awaitsWhole,
        long leftOut,
        long rejects,
        long files,
        PreviewPage page) {

    public static PreviewView none(String failure) {
        return new PreviewView(failure, List.of(), null, false, 0, 0, 0, PreviewPage.BLANK);
    }

    /** @param chosen after the stage that the user looks at */
    public static PreviewView of(
            PreviewResult trial, Explanation explanation, RunTrace.Station chosen, PreviewChoice choice, String file) {
        Report report = trial.report();
        PreviewResult.Failure failure = trial.failure();
        RecordPages records = new RecordPages(trial.traceOf(chosen.lane()), explanation, choice);
        PreviewPage page = switch (choice.tab()) {
            case TABLE, TEXT -> records.after(chosen);
            case LEFT_OUT -> report == null ? PreviewPage.BLANK : records.leftOut();
            case REJECTS -> report == null ? PreviewPage.BLANK : records.rejects();
            case OUTPUT -> OutputPages.of(trial, chosen.lane(), choice);
        };
        String lead = trial.awaitsWhole() ? "A run on these records would fail: " : "A run would fail: ";
        return new PreviewView(
                failure == null ? null : (failure.ofRun() ? lead : "") + failure.message(),
                RunFinding.of(trial, file),
                report != null && trial.partial() ? report.recordsIn() : null,
                trial.awaitsWhole(),
                records.countLeftOut(),
                report == null ? 0 : report.recordsRejected(),
                report == null || failure != null ? 0 : report.files(),
                page);
    }
}
