package dev.datamapper.cli.studio;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.edit.EditResult;
import dev.datamapper.cli.studio.edit.UserEdit;
import dev.datamapper.cli.studio.files.CaseWriter;
import dev.datamapper.cli.studio.files.GivenValues;
import dev.datamapper.cli.studio.files.MappingFolder;
import dev.datamapper.cli.studio.files.MappingStore;
import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.cli.studio.preview.Previewer;
import dev.datamapper.cli.studio.view.ChainView;
import dev.datamapper.cli.studio.view.PageView;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.PreviewView;
import dev.datamapper.cli.studio.view.RecordTrees;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.Sample;
import dev.datamapper.tooling.StepForm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the page can ask for. The mapping's text lives in the page, and comes with each request. */
public final class Studio {
    private static final String BLANK = "steps:\n  - map: {}\n";

    record Start(
            String name,
            @Nullable String sample,
            MappingStore.Stored file,
            List<PickOption> verbs,
            List<PickOption> functions) {}

    record ViewRequest(String text, int stage, @Nullable String field) {}

    record EditRequest(String text, UserEdit edit) {}

    record CaseRequest(String text, String name) {}

    private record Shown(StageTrees trees, PreviewResult trial) {}

    private final MappingFolder folder;
    private final GivenValues given;
    private final List<MappingFunction> functions = MappingFunction.discover(Studio.class.getClassLoader());
    private final MappingStore file;
    private final Previewer previewer;
    private final String firstText;
    private @Nullable Shown shown;

    public Studio(Path mapping, @Nullable Path sample, GivenValues given) throws IOException {
        this.folder = new MappingFolder(mapping, sample);
        this.given = given;
        this.file = new MappingStore(folder);
        this.previewer = new Previewer(folder, given, this::options);
        this.firstText = file.read().version().isEmpty() && sample != null
                ? Sample.read(sample, Sample.Options.NONE).scaffold()
                : BLANK;
    }

    Start start() throws IOException {
        MappingStore.Stored stored = file.read();
        return new Start(
                name(),
                folder.sampleName(),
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

    synchronized PageView view(ViewRequest request) throws IOException {
        Previewer.Checked checked = previewer.check(request.text);
        List<PageView.Fault> faults = checked.problems().stream()
                .map(problem -> PageView.Fault.of(problem, name()))
                .toList();
        MappingDraft draft = checked.draft();
        if (draft == null) {
            return new PageView(faults, null, PreviewView.none(Previewer.FAULTY));
        }
        Shown now = show(draft, request.stage);
        return new PageView(
                faults,
                ChainView.of(now.trees, now.trial, request.field),
                PreviewView.of(now.trial, now.trees.stage()));
    }

    synchronized EditResult edit(EditRequest request) throws IOException {
        MappingDraft draft = previewer.check(request.text).draft();
        if (draft == null) {
            throw new DataMapperException("Mend the YAML first.");
        }
        return request.edit.applyTo(show(draft, request.edit.stage()).trees);
    }

    String saveCase(CaseRequest request) throws IOException {
        return new CaseWriter(folder, given, this::options)
                .write(request.text, request.name)
                .toString();
    }

    /** An edit, and the choice of a field, find the trees that the page already shows. */
    private Shown show(MappingDraft draft, int index) throws IOException {
        DraftStage stage = draft.stage(index);
        if (shown == null
                || !shown.trees.draft().equals(draft)
                || !shown.trees.stage().equals(stage)) {
            PreviewResult trial = previewer.run(draft, stage);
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

    /** Without a state store, so that no run reads or changes saved parameters. */
    private LoadOptions options() {
        return new LoadOptions().functions(functions);
    }
}
