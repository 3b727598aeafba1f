package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.files.FileWatch;
import dev.datamapper.cli.studio.files.GivenValues;
import dev.datamapper.cli.studio.files.MappingFolder;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Problem;
import dev.datamapper.tooling.DetectedInput;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.FirstPassMemo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks texts and runs them on the sample. It remembers its last results while the files behind them stay the same. */
public final class Previewer {
    public static final String FAULTY = "The mapping has errors, so there is no final output.";

    private static final String NO_SAMPLE =
            "There is no sample to run on. Name one after the mapping when you start the Studio.";
    private static final int REMEMBERED_TRIALS = 8;

    /** @param draft null when the text is not YAML */
    public record Checked(
            String text, List<Problem> problems, @Nullable MappingDraft draft) {}

    /** How the sample is read under one {@code source} section. */
    private record Start(
            String section, int records, @Nullable String failure, FirstPassMemo memo) {}

    private final MappingFolder folder;
    private final GivenValues given;
    private final Supplier<LoadOptions> options;
    private final FileWatch files = new FileWatch();
    private final Map<String, PreviewResult> trials = new LinkedHashMap<>();
    private @Nullable Checked checked;
    private @Nullable Start start;

    public Previewer(MappingFolder folder, GivenValues given, Supplier<LoadOptions> options) {
        this.folder = folder;
        this.given = given;
        this.options = options;
    }

    public Checked check(String text) {
        if (files.sawChange()) {
            trials.clear();
            checked = null;
            start = null;
        }
        if (checked == null || !checked.text.equals(text)) {
            Resource file = folder.resource(text, files::add);
            Explanation explanation = Explanation.of(file, options.get());
            checked = new Checked(
                    text,
                    explanation.problems(),
                    MappingDraft.of(text, file, explanation).orElse(null));
        }
        return checked;
    }

    /** Where the mapping does not run, as many of its steps do as can, so that the chosen one still has its input. */
    public PreviewResult run(MappingDraft draft, DraftStage chosen) {
        PreviewResult whole = remembered(
                draft.yaml().text(), () -> attempt(draft.explanation().mapping(), draft));
        if (whole.report() != null) {
            return whole;
        }
        for (int steps : stepsToTry(draft, chosen)) {
            PreviewResult part = runPart(firstSteps(draft, steps), draft);
            if (part.report() != null) {
                return part.standingInFor(whole);
            }
        }
        return runPart(sourceAlone(draft), draft).standingInFor(whole);
    }

    /** The format that the sample is read in; null without one. */
    public @Nullable Format formatOf(MappingDraft draft) throws IOException {
        Format declared = draft.explanation().sourceFormat().orElse(null);
        Path sample = folder.sample();
        return declared != null || sample == null
                ? declared
                : DetectedInput.of(Input.of(sample)).format();
    }

    private static List<Integer> stepsToTry(MappingDraft draft, DraftStage chosen) {
        int firstFaulty = draft.stages().stream()
                .filter(draft::isFaulty)
                .mapToInt(DraftStage::index)
                .findFirst()
                .orElse(0);
        return Stream.of(draft.stepCount(), chosen.index(), chosen.index() - 1, firstFaulty - 1)
                .filter(steps -> steps > 0 && steps <= draft.stepCount())
                .sorted(Comparator.reverseOrder())
                .distinct()
                .toList();
    }

    private static String firstSteps(MappingDraft draft, int steps) {
        Stream<YamlPath> later = draft.stages().subList(steps + 1, draft.stepCount() + 1).stream()
                .map(DraftStage::place);
        return draft.yaml()
                .without(Stream.concat(
                                Stream.of(DraftStage.TARGET, DraftStage.TARGETS, "headers")
                                        .map(YamlPath::of),
                                later)
                        .toList());
    }

    private static String sourceAlone(MappingDraft draft) {
        Stream<YamlPath> checks = Stream.of("checks", "validate").map(key -> YamlPath.of(DraftStage.SOURCE, key));
        Stream<YamlPath> sections = Stream.of("lookups", DraftStage.TARGET, DraftStage.TARGETS, "headers", "steps")
                .map(YamlPath::of);
        return draft.yaml().without(Stream.concat(checks, sections).toList());
    }

    private PreviewResult runPart(String text, MappingDraft draft) {
        return remembered(text, () -> attempt(load(text), draft));
    }

    private PreviewResult remembered(String text, Supplier<PreviewResult> run) {
        PreviewResult trial = trials.computeIfAbsent(text, unused -> run.get());
        if (trials.size() > REMEMBERED_TRIALS) {
            trials.remove(trials.keySet().iterator().next());
        }
        return trial;
    }

    private PreviewResult attempt(@Nullable Mapping mapping, MappingDraft draft) {
        Path sample = folder.sample();
        if (mapping == null) {
            return PreviewResult.failed(FAULTY);
        } else if (!mapping.readsInput()) {
            return PreviewRecorder.of(
                    mapping, given.request(Input.of(new byte[0])), PreviewSize.MAX_RECORDS, new FirstPassMemo());
        } else if (sample == null) {
            return PreviewResult.failed(NO_SAMPLE);
        }
        files.add(sample);
        String section = draft.yaml()
                .at(YamlPath.of(DraftStage.SOURCE))
                .map(draft.yaml()::sourceOf)
                .orElse("");
        if (start == null || !start.section.equals(section)) {
            start = measure(section, load(sourceAlone(draft)), sample);
        }
        return start.failure != null
                ? PreviewResult.failed(start.failure)
                : PreviewRecorder.of(mapping, given.request(Input.of(sample)), start.records, start.memo);
    }

    private Start measure(String section, @Nullable Mapping source, Path sample) {
        try {
            return new Start(
                    section,
                    source == null ? PreviewSize.MAX_RECORDS : PreviewSize.of(source, sample, given),
                    null,
                    new FirstPassMemo());
        } catch (DataMapperException e) {
            return new Start(section, 0, e.getMessage(), new FirstPassMemo());
        }
    }

    private @Nullable Mapping load(String text) {
        return Explanation.of(folder.resource(text, files::add), options.get()).mapping();
    }
}
