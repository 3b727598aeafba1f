package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.format.object.JavaRecords;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.run.RunOutcome;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.state.PendingSave;
import dev.datamapper.step.ChangeContext;
import dev.datamapper.step.RunningStep;
import dev.datamapper.target.Written;
import dev.datamapper.target.WrittenFiles;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The result of a run. */
record RunResult(RunOutcome outcome, Written written, Report report) implements Result {
    private static final String SEVERAL = "this run gave several files: read them from files()";

    RunResult(RunOutcome outcome) {
        this(outcome, outcome.written(), reportOf(outcome));
    }

    private static Report reportOf(RunOutcome outcome) {
        RunOutcome.Counts counts = outcome.counts();

        return new Report(
                counts.read(),
                counts.written(),
                counts.rejected(),
                counts.rejectedBySource(),
                counts.rejectedByTarget(),
                counts.rowsLeftOut(),
                stepsOf(counts.steps()),
                outcome.missingPaths(),
                outcome.parameters(),
                outcome.bytesSpilled(),
                counts.inputs().isEmpty()
                        ? List.of()
                        : counts.inputs().stream().map(RunResult::inputOf).toList(),
                counts.targets().isEmpty()
                        ? List.of()
                        : counts.targets().stream().map(RunResult::targetOf).toList(),
                outcome.written().files() == null
                        ? 0
                        : outcome.written().files().size(),
                counts.changes().isEmpty()
                        ? List.of()
                        : counts.changes().stream().map(RunResult::changesOf).toList());
    }

    private static Report.ChangeCounts changesOf(ChangeContext.Counts found) {
        return new Report.ChangeCounts(
                found.step(), found.added(), found.changed(), found.removed(), found.unchanged(), found.notRemoved());
    }

    private static Report.TargetCounts targetOf(RunOutcome.TargetCounts target) {
        return new Report.TargetCounts(
                target.name(),
                target.received(),
                stepsOf(target.steps()),
                target.written(),
                target.rejected(),
                target.files());
    }

    private static Report.InputCounts inputOf(RunOutcome.InputCounts input) {
        return new Report.InputCounts(
                input.name(),
                input.read(),
                input.rejectedBySource(),
                input.rowsLeftOut(),
                stepsOf(input.steps()),
                input.given(),
                input.rejectedLater(),
                input.ignored());
    }

    private static List<Report.StepCounts> stepsOf(List<RunningStep.Counts> counts) {
        List<Report.StepCounts> steps = new ArrayList<>(counts.size());
        for (RunningStep.Counts step : counts) {
            steps.add(new Report.StepCounts(
                    step.step(), step.in(), step.out(), step.rejected(), step.added(), step.filtered(), step.merged()));
        }
        return Collections.unmodifiableList(steps);
    }

    @Override
    public @Nullable Spool rejects() {
        return outcome.rejects();
    }

    @Override
    public Handover handover() {
        return new Handover(outcome.forNextMapping());
    }

    @Override
    public @Nullable PendingSave pendingSave() {
        return outcome.pendingSave();
    }

    @Override
    public Spool bytes() {
        return Objects.requireNonNull(written.bytes(), hasFiles() ? SEVERAL : "this run gave records, not bytes");
    }

    @Override
    public boolean hasBytes() {
        return written.bytes() != null;
    }

    @Override
    public Iterable<@Nullable Object> records() {
        ValueSpool spool = written.spooledRecords();
        if (spool == null) {
            return Objects.requireNonNull(written.records(), hasFiles() ? SEVERAL : "this run gave bytes, not records");
        }
        return new JavaRecords(spool);
    }

    @Override
    public boolean hasFiles() {
        return written.files() != null;
    }

    @Override
    public Iterable<ResultFile> files() {
        WrittenFiles files = Objects.requireNonNull(written.files(), "this run gave one output, not several files");
        return () -> StreamSupport.stream(files.spliterator(), false)
                .map(file -> new ResultFile(file, new Handover(outcome.forNextMapping(file))))
                .iterator();
    }

    @Override
    public @Nullable String fileName() {
        return written.fileName();
    }

    static Map<String, @Nullable Object> asJava(Map<String, @Nullable Object> values) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        values.forEach((name, value) -> plain.put(name, JavaValues.toJava(value)));
        return plain;
    }

    @Override
    public boolean single() {
        return written.single();
    }

    @Override
    public boolean rejectedWhole() {
        return written.single() && report.recordsOut() == 0;
    }

    @Override
    public Format format() {
        return written.format();
    }

    @Override
    public @Nullable Charset charset() {
        return written.format().isText() ? written.charset() : null;
    }

    @Override
    public Map<String, @Nullable Object> headers() {
        return written.headers().isEmpty() ? Map.of() : asJava(written.headers());
    }

    @Override
    public void letExpire(boolean evenUnread) {
        outcome.letExpire(evenUnread);
    }

    @Override
    public void close() {
        outcome.close();
    }
}
