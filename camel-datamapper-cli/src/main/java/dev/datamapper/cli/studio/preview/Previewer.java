package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.files.FileWatch;
import dev.datamapper.cli.studio.files.MappingFolder;
import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problem;
import dev.datamapper.tooling.DetectedInput;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.FirstPassMemo;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.PreviewRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks texts and runs them on the sample. It remembers its last results while the files behind them stay the same. */
public final class Previewer {
    public static final String FAULTY = "The mapping has errors, so there is no final output.";

    private static final String NO_SAMPLE = "There is no sample to run on. Choose one under Samples.";
    private static final int REMEMBERED_TRIALS = 4;
    private static final int MOST_PARTS_TAKEN_OUT = 30;

    /** @param draft null when the text is not YAML */
    public record Checked(
            String text, List<Problem> problems, @Nullable MappingDraft draft) {}

    /** How the sample is read under one {@code source} section. */
    private record Start(
            String section, int records, @Nullable String failure, FirstPassMemo memo) {}

    private final MappingFolder folder;
    private final Samples samples;
    private final PreviewRecorder recorder;
    private final Supplier<LoadOptions> options;
    private final FileWatch files = new FileWatch();
    private final Map<String, PreviewResult> trials = new LinkedHashMap<>();
    private @Nullable Checked checked;
    private @Nullable Start start;

    public Previewer(MappingFolder folder, Samples samples, RejectLimit maxRejects, Supplier<LoadOptions> options) {
        this.folder = folder;
        this.samples = samples;
        this.recorder = new PreviewRecorder(samples, maxRejects);
        this.options = options;
    }

    /** For when a file is no longer the same. */
    public void forget() {
        trials.clear();
        checked = null;
        start = null;
    }

    /** May be asked during a run. */
    public boolean filesChanged() {
        return files.sawChange();
    }

    public Checked check(String text) {
        if (files.sawChange()) {
            files.clear();
            forget();
        }
        samples.files().forEach(files::add);
        if (checked == null || !checked.text.equals(text)) {
            Resource file = folder.resource(text, files::add);
            Explanation explanation = Explanation.of(file, loadOptions());
            checked = new Checked(
                    text,
                    explanation.problems(),
                    MappingDraft.of(text, file, explanation).orElse(null));
        }
        return checked;
    }

    /** Where the mapping does not run, as much of it does as can, so that the chosen lane still has its records. */
    public PreviewResult run(MappingDraft draft, Lane chosen) {
        PartialMapping all = new PartialMapping(draft.yaml());
        PreviewResult result = remembered(draft.yaml().text(), () -> {
            PreviewResult whole = attempt(all, draft.explanation());
            return whole.report() != null
                    ? whole
                    : runWhatCan(all, draft.explanation(), whole).failing(reworded(whole.failure(), draft));
        });
        if (chosen.kind() != Lane.Kind.INPUT || result.countAfter(chosen, 0) != null) {
            return result;
        }
        return all.inputAlone(chosen.name())
                .map(input -> result.withInputOf(remembered(input.yaml().text(), () -> {
                    Explanation explanation = explain(input);
                    return runWhatCan(input, explanation, attempt(input, explanation));
                })))
                .orElse(result);
    }

    /** A task that runs the mapping on all of the sample. It shares nothing with later previews. */
    public Callable<SampleVerdict> wholeRun(String text, Path sample) {
        Mapping mapping = Mapping.load(folder.resource(text, files::add), loadOptions());
        return () -> recorder.judgeWhole(mapping, Input.of(sample));
    }

    /** @param start what {@link #run} gave when the whole run began; if a file has changed since, the verdict is dropped */
    public void note(String text, PreviewResult start, SampleVerdict whole) {
        trials.replace(text, start, start.judged(whole, true));
    }

    /** The format that the sample is read in; null without one. */
    public @Nullable Format formatOf(MappingDraft draft) throws IOException {
        Format declared = draft.explanation().sourceFormat().orElse(null);
        Path sample = samples.file(Samples.BODY);
        return declared != null || sample == null
                ? declared
                : DetectedInput.of(Input.of(sample)).format();
    }

    private PreviewResult runWhatCan(PartialMapping all, Explanation ofAll, PreviewResult first) {
        PartialMapping rest = all;
        Explanation explanation = ofAll;
        PreviewResult result = first;
        for (int taken = 0; result.report() == null && taken < MOST_PARTS_TAKEN_OUT && mayHelp(result); taken++) {
            Optional<PartialMapping> less = rest.withoutLine(lineOfFault(explanation, result));
            if (less.isEmpty()) {
                break;
            }
            rest = less.get();
            explanation = explain(rest);
            result = attempt(rest, explanation);
        }
        return result;
    }

    private static boolean mayHelp(PreviewResult failed) {
        return !NO_SAMPLE.equals(Objects.requireNonNull(failed.failure()).message());
    }

    private int lineOfFault(Explanation explanation, PreviewResult failed) {
        String file = String.valueOf(folder.mapping().getFileName());
        return explanation.problems().stream()
                .map(Problem::position)
                .filter(at -> at.file().equals(file))
                .mapToInt(Position::line)
                .findFirst()
                .orElseGet(() -> FailurePlace.lineIn(
                        file, Objects.requireNonNull(failed.failure()).message()));
    }

    /** An input without a sample is no fault of the mapping. */
    private PreviewResult.@Nullable Failure reworded(PreviewResult.@Nullable Failure failure, MappingDraft draft) {
        return failure == null || !failure.ofRun()
                ? failure
                : SampleSlot.of(draft, samples).stream()
                        .filter(slot -> slot.lacking()
                                && !slot.place().isEmpty()
                                && failure.message().contains(slot.place() + ": "))
                        .map(slot -> new PreviewResult.Failure(
                                "There is no sample for " + slot.place() + ". Choose one under Samples.", false))
                        .findFirst()
                        .orElse(failure);
    }

    private PreviewResult remembered(String text, Supplier<PreviewResult> run) {
        PreviewResult trial = trials.computeIfAbsent(text, unused -> run.get());
        if (trials.size() > REMEMBERED_TRIALS) {
            trials.remove(trials.keySet().iterator().next());
        }
        return trial;
    }

    private PreviewResult attempt(PartialMapping part, Explanation explanation) {
        Mapping mapping = explanation.mapping();
        Path sample = samples.file(Samples.BODY);
        if (mapping != null && !mapping.readsInput()) {
            return recorder.record(mapping, Input.of(new byte[0]), PreviewSize.MAX_RECORDS, new FirstPassMemo());
        } else if (mapping == null || sample == null) {
            return PreviewResult.failed(new PreviewResult.Failure(mapping == null ? FAULTY : NO_SAMPLE, false));
        }
        String section = part.yaml()
                .at(YamlPath.of(DraftStage.SOURCE))
                .map(part.yaml()::sourceOf)
                .orElse("");
        if (start == null || !start.section.equals(section)) {
            start = measure(section, explain(part.sourceAlone()).mapping(), sample);
        }
        return start.failure != null
                ? PreviewResult.failed(new PreviewResult.Failure(start.failure, false))
                : recorder.record(mapping, Input.of(sample), start.records, start.memo);
    }

    private Start measure(String section, @Nullable Mapping source, Path sample) {
        try {
            return new Start(
                    section,
                    source == null ? PreviewSize.MAX_RECORDS : PreviewSize.of(source, sample, samples),
                    null,
                    new FirstPassMemo());
        } catch (DataMapperException e) {
            return new Start(section, 0, e.getMessage(), new FirstPassMemo());
        }
    }

    private Explanation explain(PartialMapping part) {
        return Explanation.of(folder.resource(part.yaml().text(), files::add), loadOptions());
    }

    private LoadOptions loadOptions() {
        return PreviewRun.withOwnState(options.get());
    }
}
