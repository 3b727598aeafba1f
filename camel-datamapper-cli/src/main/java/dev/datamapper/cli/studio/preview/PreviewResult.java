package dev.datamapper.cli.studio.preview;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.Report;
import dev.datamapper.tooling.PreviewValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run on the sample gave.
 *
 * @param seen the first records that left the source and each of the engine's steps
 * @param report null when the run failed
 * @param partial whether the sample has more records than were read
 * @param rejects the first ones
 */
public record PreviewResult(
        List<List<PreviewValue>> seen,
        @Nullable Report report,
        boolean partial,
        @Nullable WrittenPreview output,
        List<PreviewValue> rejects,
        @Nullable String failure) {

    /**
     * @param text its start; null for a format that is not text. Of several files, each below a line that names it
     * @param files how many there are; null for an output that is not several files
     */
    public record WrittenPreview(
            Format format,
            @Nullable String text,
            boolean cut,
            @Nullable Long files) {}

    static PreviewResult failed(String failure) {
        return new PreviewResult(List.of(), null, false, null, List.of(), failure);
    }

    /** Empty when no record came that far. */
    public List<PreviewValue> recordsAfter(int steps) {
        return steps < seen.size() ? seen.get(steps) : List.of();
    }

    /** Null when that is not known. */
    public @Nullable Long countAfter(int steps) {
        if (report == null || steps > report.steps().size()) {
            return null;
        }
        return steps == 0
                ? report.recordsIn() - report.rejectedBySource()
                : report.steps().get(steps - 1).out();
    }

    /** The records of a part of the mapping, with the reason why the whole gave none. */
    PreviewResult standingInFor(PreviewResult whole) {
        return new PreviewResult(seen, report, partial, null, rejects, whole.failure);
    }
}
