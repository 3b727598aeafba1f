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
 * @param ofStart whether it holds only for the records that a preview reads
 */
public record RunFinding(PageView.Fault fault, boolean failure, boolean ofStart) {

    static List<RunFinding> of(PreviewResult trial, String file) {
        List<RunFinding> findings = new ArrayList<>();
        PreviewResult.Failure failure = trial.failure();
        if (failure != null && failure.ofRun()) {
            findings.add(ofFailure(failure.message(), file));
        }
        // Only a run of the whole mapping has the lines of the text.
        if (trial.output() == null) {
            return findings;
        }
        for (RunTrace.MissedPath missed : trial.trace().missedPaths()) {
            findings.add(warning(missed.position(), missed.warning(), file, trial.partial()));
        }
        trial.trace().rejects().stream()
                .collect(
                        Collectors.groupingBy(RunTrace.TracedReject::position, LinkedHashMap::new, Collectors.toList()))
                .forEach((position, rejects) -> findings.add(warning(
                        position,
                        "rejects " + PreviewPage.counted(rejects.size(), "record")
                                + ", which fails a run without rejectTo: "
                                + rejects.get(0).reason(),
                        file,
                        false)));
        return findings;
    }

    /** What a run on all of the sample adds to those of its start. */
    public static List<RunFinding> of(SampleVerdict whole, PreviewResult start, String file) {
        List<RunFinding> findings = new ArrayList<>(of(start, file));
        findings.removeIf(found -> found.failure
                || (found.ofStart
                        && whole.failure() == null
                        && whole.missingPaths().stream()
                                .noneMatch(path -> found.fault.message().contains(path))));
        long later = whole.rejects() - start.trace().rejects().size();
        if (whole.failure() != null) {
            findings.add(0, ofFailure(whole.failure(), file));
        } else if (later > 0) {
            findings.add(warning(
                    null,
                    "beyond the preview, a run rejects " + PreviewPage.counted(later, "more record"),
                    file,
                    false));
        }
        return findings;
    }

    private static RunFinding ofFailure(String message, String file) {
        return new RunFinding(
                new PageView.Fault(
                        null, FailurePlace.lineIn(file, message), 0, FailurePlace.withoutPlace(file, message)),
                true,
                false);
    }

    private static RunFinding warning(@Nullable Position at, String message, String file, boolean ofStart) {
        return new RunFinding(
                at == null
                        ? new PageView.Fault(null, 0, 0, message)
                        : PageView.Fault.of(new Problem(at, message, ""), file),
                false,
                ofStart);
    }
}
