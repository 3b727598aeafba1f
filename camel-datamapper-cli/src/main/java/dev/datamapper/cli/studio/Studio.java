package dev.datamapper.cli.studio;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.edit.EditResult;
import dev.datamapper.cli.studio.edit.UserEdit;
import dev.datamapper.cli.studio.files.CaseWriter;
import dev.datamapper.cli.studio.files.MappingFolder;
import dev.datamapper.cli.studio.files.MappingStore;
import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.cli.studio.preview.Previewer;
import dev.datamapper.cli.studio.preview.SampleSlot;
import dev.datamapper.cli.studio.preview.SampleVerdict;
import dev.datamapper.cli.studio.preview.WholeSampleCheck;
import dev.datamapper.cli.studio.view.ChainView;
import dev.datamapper.cli.studio.view.PageView;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.PreviewChoice;
import dev.datamapper.cli.studio.view.PreviewView;
import dev.datamapper.cli.studio.view.RecordHandle;
import dev.datamapper.cli.studio.view.RecordJourney;
import dev.datamapper.cli.studio.view.RecordTrees;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.RunTrace;
import dev.datamapper.tooling.Sample;
import dev.datamapper.tooling.StepForm;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** All that the page can ask for. The mapping's text lives in the page, and comes with each request. */
public final class Studio {
    private static final String BLANK = "steps:\n  - map: {}\n";

    /** A larger sample is judged by its start alone. */
    private static final long MAX_CHECKED_BYTES = 100L << 20;

    /** @param identity the same for each start on this mapping */
    record Start(
            String name,
            String identity,
            MappingStore.Stored file,
            List<PickOption> verbs,
            List<PickOption> functions) {}

    record ViewRequest(String text, int stage, @Nullable String field, PreviewChoice preview) {
        ViewRequest(String text, int stage, @Nullable String field) {
            this(text, stage, field, PreviewChoice.OUTPUT);
        }
    }

    record JourneyRequest(String text, int stage, RecordHandle record) {}

    record CheckRequest(String text) {}

    record EditRequest(String text, UserEdit edit) {}

    record CaseRequest(String text, String name) {}

    private record Shown(StageTrees trees, PreviewResult trial) {}

    private final MappingFolder folder;
    private final Samples samples;
    private final WholeSampleCheck wholeCheck = new WholeSampleCheck();
    private final List<MappingFunction> functions = MappingFunction.discover(Studio.class.getClassLoader());
    private final MappingStore file;
    private final Previewer previewer;
    private String firstText = BLANK;
    private @Nullable Shown shown;

    public Studio(Path mapping, Samples samples, RejectLimit maxRejects) throws IOException {
        this.folder = new MappingFolder(mapping, samples.file(Samples.BODY));
        this.samples = samples;
        this.file = new MappingStore(folder);
        this.previewer = new Previewer(folder, samples, maxRejects, this::options);
        // A file that cannot be edited is refused before a browser opens.
        file.read();
    }

    /**
     * Starts a mapping that does not exist yet from its sample.
     *
     * @throws SourceException when the sample cannot be read so; the mapping then starts blank
     */
    public void scaffold(Sample.Options reading) throws IOException {
        Path sample = samples.file(Samples.BODY);
        if (sample != null && file.read().version().isEmpty()) {
            firstText = Sample.read(sample, reading).scaffold();
        }
    }

    String identity() {
        return folder.identity();
    }

    Start start() throws IOException {
        MappingStore.Stored stored = file.read();
        return new Start(
                name(),
                identity(),
                stored.version().isEmpty() ? new MappingStore.Stored(firstText, "") : stored,
                StepForm.all().stream()
                        .map(type -> new PickOption(type.verb(), type.verb(), type.description()))
                        .toList(),
                MappingLanguage.functions(functions).stream()
                        .map(function -> new PickOption(function.name(), function.signature(), function.description()))
                        .toList());
    }

    MappingStore file() {
        return file;
    }

    /** Whether a file that the latest view came from is no longer the same. */
    boolean filesChanged() {
        return previewer.filesChanged();
    }

    synchronized PageView view(ViewRequest request) throws IOException {
        wholeCheck.stopUnlessOf(request.text);
        Previewer.Checked checked = previewer.check(request.text);
        List<PageView.Fault> faults = checked.problems().stream()
                .map(problem -> PageView.Fault.of(problem, name()))
                .toList();
        MappingDraft draft = checked.draft();
        if (draft == null) {
            return new PageView(faults, null, PreviewView.none(Previewer.FAULTY), SampleSlot.of(null, samples));
        }
        Shown now = show(draft, request.stage);
        return new PageView(
                faults,
                ChainView.of(now.trees, now.trial, request.field),
                PreviewView.of(
                        now.trial,
                        draft.explanation(),
                        new RunTrace.Station(
                                now.trees.stage().lane(), now.trees.stage().after()),
                        request.preview,
                        name()),
                SampleSlot.of(draft, samples));
    }

    synchronized RecordJourney follow(JourneyRequest request) {
        MappingDraft draft = draftOf(request.text);
        Lane lane = draft.stage(request.stage).lane();
        return RecordJourney.of(previewer.run(draft, lane).traceOf(lane), draft.explanation(), request.record);
    }

    /**
     * Edits go on meanwhile, and the first of them ends it.
     *
     * @return whether the next view has its verdict
     */
    boolean checkWhole(CheckRequest request) throws IOException {
        Path sample = samples.file(Samples.BODY);
        if (sample == null || Files.size(sample) > MAX_CHECKED_BYTES) {
            return false;
        }
        PreviewResult start;
        Future<SampleVerdict> run;
        synchronized (this) {
            start = previewer.run(draftOf(request.text), Lane.MAIN);
            run = wholeCheck.start(request.text, previewer.wholeRun(request.text, sample));
        }
        Optional<SampleVerdict> verdict = WholeSampleCheck.await(run);
        synchronized (this) {
            verdict.ifPresent(whole -> previewer.note(request.text, start, whole));
            shown = null;
        }
        return verdict.isPresent();
    }

    /**
     * @param fileName null to have no sample there
     * @return the name under which it is listed; empty for none
     */
    synchronized String replaceSample(String slot, @Nullable String fileName, InputStream content) throws IOException {
        if (fileName == null) {
            samples.remove(slot);
        } else {
            samples.replace(slot, fileName, content);
        }
        wholeCheck.stop();
        previewer.forget();
        return Objects.requireNonNullElse(samples.nameOf(slot), "");
    }

    synchronized EditResult edit(EditRequest request) throws IOException {
        StageTrees trees = show(draftOf(request.text), request.edit.stage()).trees;
        shown = null; // The edit changes its trees.
        return request.edit.applyTo(trees);
    }

    String saveCase(CaseRequest request) throws IOException {
        return new CaseWriter(folder, samples, this::options)
                .write(request.text, request.name)
                .toString();
    }

    private MappingDraft draftOf(String text) {
        MappingDraft draft = previewer.check(text).draft();
        if (draft == null) {
            throw new DataMapperException("Mend the YAML first.");
        }
        return draft;
    }

    /** An edit, and the choice of a field, find the trees that the page already shows. */
    private Shown show(MappingDraft draft, int index) throws IOException {
        DraftStage stage = draft.stage(index);
        if (shown == null
                || !shown.trees.draft().equals(draft)
                || !shown.trees.stage().equals(stage)) {
            PreviewResult trial = previewer.run(draft, draft.inputShownBy(stage).orElse(stage.lane()));
            shown = new Shown(
                    new StageTrees(
                            draft, stage, new RecordTrees(draft.explanation(), trial, previewer.formatOf(draft))),
                    trial);
        }
        return shown;
    }

    private String name() {
        return String.valueOf(folder.mapping().getFileName());
    }

    /** Without the state store of any route, so that no run reads or changes what is saved there. */
    private LoadOptions options() {
        return new LoadOptions().functions(functions);
    }
}
