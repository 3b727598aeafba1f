package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.FirstPassMemo;
import dev.datamapper.tooling.PreviewRun;
import dev.datamapper.tooling.RecordObserver;
import dev.datamapper.tooling.RunTrace;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Runs a mapping on the samples and keeps what it gives. Nothing that it changes is saved. */
final class PreviewRecorder {
    private static final int MAX_RECORDS = 1_000_000;

    private final Samples samples;
    private final RejectLimit maxRejects;

    PreviewRecorder(Samples samples, RejectLimit maxRejects) {
        this.samples = samples;
        this.maxRejects = maxRejects;
    }

    /** With more rejects than a run allows, it has all of them, and no output. */
    PreviewResult record(Mapping mapping, Input body, int maxRecords, FirstPassMemo memo) {
        RunTrace trace = new RunTrace();
        PreviewRun run = startOf(maxRecords, memo).tracing(trace);
        try (Result result = run.run(mapping, samples.request(body).rejects(RejectLimit.UNLIMITED))) {
            PreviewResult recorded = new PreviewResult(
                    List.of(trace),
                    result.report(),
                    run.stoppedEarly(),
                    OutputPreview.of(result),
                    valuesOf(result),
                    null,
                    null);
            return result.report().recordsRejected() > maxRejects.count()
                    ? recorded.judged(verdictOf(startOf(maxRecords, memo), mapping, body), false)
                    : recorded;
        } catch (DataMapperException | IOException e) {
            String message = String.valueOf(e.getMessage());
            String placed = trace.placeOfColumnIn(message)
                    .filter(place -> FailurePlace.lineIn(place.file(), message) == 0)
                    .map(place -> place + ": " + message)
                    .orElse(message);
            return PreviewResult.failed(new PreviewResult.Failure(placed, true));
        }
    }

    SampleVerdict judgeWhole(Mapping mapping, Input body) {
        return verdictOf(new PreviewRun((step, record) -> {}).after(earlier()), mapping, body);
    }

    private SampleVerdict verdictOf(PreviewRun run, Mapping mapping, Input body) {
        try (Result result = run.run(mapping, samples.request(body).rejects(maxRejects))) {
            Report report = result.report();
            return new SampleVerdict(null, report.recordsRejected(), report.missingPaths());
        } catch (DataMapperException e) {
            return new SampleVerdict(String.valueOf(e.getMessage()), 0, List.of());
        }
    }

    private PreviewRun startOf(int maxRecords, FirstPassMemo memo) {
        AtomicLong records = new AtomicLong();
        RecordObserver counter = (step, record) -> {
            if (records.incrementAndGet() > MAX_RECORDS) {
                throw new DataMapperException(
                        "The steps make more than a million records of the sample, too many for a preview.");
            }
        };
        return new PreviewRun(counter).maxRecords(maxRecords).remembering(memo).after(earlier());
    }

    private @Nullable Request earlier() {
        Request earlier = samples.earlierRequest();
        return earlier == null ? null : earlier.rejects(maxRejects);
    }

    private static Map<String, String> valuesOf(Result result) {
        Map<String, String> values = new LinkedHashMap<>();
        result.headers().forEach((name, value) -> values.put("headers." + name, String.valueOf(value)));
        result.report().parameters().forEach((name, value) -> values.put("$$" + name, String.valueOf(value)));
        return values;
    }
}
