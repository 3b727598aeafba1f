package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.preview.FailurePlace;
import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.cli.studio.preview.SampleVerdict;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problem;
import dev.datamapper.tooling.RunTrace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a run on the sample shows to be wrong with a mapping that has no errors.
 *
 * @param failure whether the run fails; else it is a warning
 */
public record RunFinding(PageView.Fault fault, boolean failure) {

    static List<RunFinding> of(PreviewResult trial, String file) {
        PreviewResult.Failure failure = trial.failure();
        if (failure != null) {
            String message = failure.message();
            PageView.Fault fault = new PageView.Fault(
                    null, FailurePlace.lineIn(file, message), 0, FailurePlace.withoutPlace(file, message));
            return failure.ofRun() ? List.of(new RunFinding(fault, true)) : List.of();
        }
        SampleVerdict whole = trial.whole();
        List<RunFinding> findings = new ArrayList<>();
        trial.trace().missedPaths().stream()
                .filter(missed -> whole == null || whole.missingPaths().contains(missed.path()))
                .forEach(missed -> findings.add(
                        warning(missed.position(), "no record has " + missed.path() + missed.hint(), file)));
        trial.trace().rejects().stream()
                .collect(
                        Collectors.groupingBy(RunTrace.TracedReject::position, LinkedHashMap::new, Collectors.toList()))
                .forEach((position, rejects) -> findings.add(warning(
                        position,
                        "rejects " + PreviewPage.counted(rejects.size(), "record")
                                + ", which fails a run without rejectTo: "
                                + rejects.get(0).reason(),
                        file)));
        long later =
                whole == null ? 0 : whole.rejects() - trial.trace().rejects().size();
        if (later > 0) {
            findings.add(
                    warning(null, "beyond the preview, a run rejects " + PreviewPage.counted(later, "record"), file));
        }
        return findings;
    }

    private static RunFinding warning(@Nullable Position at, String message, String file) {
        return new RunFinding(
                at == null
                        ? new PageView.Fault(null, 0, 0, message)
                        : PageView.Fault.of(new Problem(at, message, ""), file),
                false);
    }
}
