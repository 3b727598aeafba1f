package dev.datamapper.cli.studio.preview;

import dev.datamapper.engine.Report;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.PreviewValue;
import dev.datamapper.tooling.RunTrace;
import dev.datamapper.tooling.TracedRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one run on the sample gave.
 *
 * @param traces that of the run, and perhaps one of an input that it did not read
 * @param report null when the run failed
 * @param partial whether the sample has more records than were read
 * @param output null unless the whole mapping has run; not to be shown beside a failure
 * @param values the headers and parameters that it set, by their names in a mapping
 * @param whole how a run on all of a partial sample ends; null while that is not known
 */
public record PreviewResult(
        List<RunTrace> traces,
        @Nullable Report report,
        boolean partial,
        @Nullable List<OutputPart> output,
        Map<String, String> values,
        @Nullable Failure failure,
        @Nullable SampleVerdict whole) {

    /** @param ofRun whether the mapping fails on the sample; else it could not be tried */
    public record Failure(String message, boolean ofRun) {}

    static PreviewResult failed(Failure failure) {
        return new PreviewResult(List.of(new RunTrace()), null, false, null, Map.of(), failure, null);
    }

    public RunTrace trace() {
        return traces.get(0);
    }

    public RunTrace traceOf(Lane lane) {
        return lane.kind() == Lane.Kind.INPUT ? traces.get(traces.size() - 1) : trace();
    }

    /** The first of them; empty when no record came that far. */
    public List<PreviewValue> recordsAfter(Lane lane, int steps) {
        return traceOf(lane).after(new RunTrace.Station(lane, steps)).stream()
                .limit(PreviewSize.MAX_RECORDS)
                .map(TracedRecord::value)
                .toList();
    }

    /** Null when that is not known. */
    public @Nullable Long countAfter(Lane lane, int steps) {
        RunTrace.Station station = new RunTrace.Station(lane, steps);
        return traceOf(lane).reaches(station) ? traceOf(lane).countAfter(station) : null;
    }

    /** Its records, with the reason why a run of the whole mapping gives no output. */
    PreviewResult failing(@Nullable Failure reason) {
        return new PreviewResult(traces, report, partial, null, Map.of(), reason, null);
    }

    /** @param isOfWhole whether that run went beyond the records of this one */
    PreviewResult judged(SampleVerdict verdict, boolean isOfWhole) {
        Failure reason = verdict.failure() == null ? null : new Failure(verdict.failure(), true);
        return new PreviewResult(traces, report, partial, output, values, reason, isOfWhole ? verdict : null);
    }

    /** Whether a run on more of the sample could end differently. */
    public boolean awaitsWhole() {
        return partial && output != null && whole == null;
    }

    PreviewResult withInputOf(PreviewResult other) {
        return new PreviewResult(List.of(trace(), other.trace()), report, partial, output, values, failure, whole);
    }
}
