package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.draft.Draft;
import dev.datamapper.cli.studio.draft.Stage;
import dev.datamapper.cli.studio.files.FileWatch;
import dev.datamapper.cli.studio.files.Given;
import dev.datamapper.cli.studio.files.MappingFolder;
import dev.datamapper.cli.studio.yaml.Place;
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
            String text, List<Problem> problems, @Nullable Draft draft) {}

    /** How the sample is read under one {@code source} section. */
    private record Start(
            String section, int records, @Nullable String failure, FirstPassMemo memo) {}

    private final MappingFolder folder;
    private final Given given;
    private final Supplier<LoadOptions> options;
    private final FileWatch files = new FileWatch();
    private final Map<String, Trial> trials = new LinkedHashMap<>();
    private @Nullable Checked checked;
    private @Nullable Start start;

    public Previewer(MappingFolder folder, Given given, Supplier<LoadOptions> options) {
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
                    Draft.of(text, file, explanation).orElse(null));
        }
        return checked;
    }

    /** Where the mapping does not run, as many of its steps do as can, so that the chosen one still has its input. */
    public Trial run(Draft draft, Stage chosen) {
        Trial whole = remembered(
                draft.yaml().text(), () -> attempt(draft.explanation().mapping(), draft));
        if (whole.report() != null) {
            return whole;
        }
        for (int steps : stepsToTry(draft, chosen)) {
            Trial part = runPart(firstSteps(draft, steps), draft);
            if (part.report() != null) {
                return part.standingInFor(whole);
            }
        }
        return runPart(sourceAlone(draft), draft).standingInFor(whole);
    }

    /** The format that the sample is read in; null without one. */
    public @Nullable Format formatOf(Draft draft) throws IOException {
        Format declared = draft.explanation().sourceFormat().orElse(null);
        Path sample = folder.sample();
        return declared != null || sample == null
                ? declared
                : DetectedInput.of(Input.of(sample)).format();
    }

    private static List<Integer> stepsToTry(Draft draft, Stage chosen) {
        int firstFaulty = draft.stages().stream()
                .filter(draft::isFaulty)
                .mapToInt(Stage::index)
                .findFirst()
                .orElse(0);
        return Stream.of(draft.stepCount(), chosen.index(), chosen.index() - 1, firstFaulty - 1)
                .filter(steps -> steps > 0 && steps <= draft.stepCount())
                .sorted(Comparator.reverseOrder())
                .distinct()
                .toList();
    }

    private static String firstSteps(Draft draft, int steps) {
        Stream<Place> later = draft.stages().subList(steps + 1, draft.stepCount() + 1).stream()
                .map(Stage::place);
        return draft.yaml()
                .without(Stream.concat(Stream.of(Place.of(Stage.TARGET), Place.of("headers")), later)
                        .toList());
    }

    private static String sourceAlone(Draft draft) {
        Stream<Place> checks = Stream.of("checks", "validate").map(key -> Place.of(Stage.SOURCE, key));
        Stream<Place> sections =
                Stream.of("lookups", Stage.TARGET, "headers", "steps").map(Place::of);
        return draft.yaml().without(Stream.concat(checks, sections).toList());
    }

    private Trial runPart(String text, Draft draft) {
        return remembered(text, () -> attempt(load(text), draft));
    }

    private Trial remembered(String text, Supplier<Trial> run) {
        Trial trial = trials.computeIfAbsent(text, unused -> run.get());
        if (trials.size() > REMEMBERED_TRIALS) {
            trials.remove(trials.keySet().iterator().next());
        }
        return trial;
    }

    private Trial attempt(@Nullable Mapping mapping, Draft draft) {
        Path sample = folder.sample();
        if (mapping == null) {
            return Trial.failed(FAULTY);
        } else if (!mapping.readsInput()) {
            return TrialRun.of(mapping, given.request(Input.of(new byte[0])), Portion.MAX_RECORDS, new FirstPassMemo());
        } else if (sample == null) {
            return Trial.failed(NO_SAMPLE);
        }
        files.add(sample);
        String section = draft.yaml()
                .at(Place.of(Stage.SOURCE))
                .map(draft.yaml()::sourceOf)
                .orElse("");
        if (start == null || !start.section.equals(section)) {
            start = measure(section, load(sourceAlone(draft)), sample);
        }
        return start.failure != null
                ? Trial.failed(start.failure)
                : TrialRun.of(mapping, given.request(Input.of(sample)), start.records, start.memo);
    }

    private Start measure(String section, @Nullable Mapping source, Path sample) {
        try {
            return new Start(
                    section,
                    source == null ? Portion.MAX_RECORDS : Portion.of(source, sample, given),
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
