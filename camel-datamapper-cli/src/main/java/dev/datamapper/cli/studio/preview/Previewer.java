package dev.datamapper.cli.studio.preview;

import dev.datamapper.cli.studio.draft.Draft;
import dev.datamapper.cli.studio.draft.Stage;
import dev.datamapper.cli.studio.files.Given;
import dev.datamapper.cli.studio.files.MappingFolder;
import dev.datamapper.cli.studio.yaml.Place;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.MappingDefinition;
import dev.datamapper.engine.FirstPassMemo;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.MappingException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs drafts on the sample, and remembers the last few results for as long as the files behind them stay the same. */
public final class Previewer {
    private static final int REMEMBERED = 8;
    public static final String FAULTY = "The mapping has errors, so it does not run.";
    private static final String NO_SAMPLE =
            "There is no sample to run on. Name one after the mapping when you start the Studio.";

    /** How the sample is read under one {@code source} section. */
    private record Start(String section, int records, @Nullable String failure, FirstPassMemo memo) {}

    private final MappingFolder folder;
    private final Given given;
    private final Supplier<LoadOptions> options;
    private final Map<String, Trial> trials = new LinkedHashMap<>();
    private final Map<Path, List<Long>> stamps = new HashMap<>();
    private @Nullable Start start;

    public Previewer(MappingFolder folder, Given given, Supplier<LoadOptions> options) {
        this.folder = folder;
        this.given = given;
        this.options = options;
    }

    /** Where the mapping does not run, as many of its steps do as can, so that the chosen one still has its input. */
    public synchronized Trial run(Draft draft, Stage chosen) throws IOException {
        if (stamps.entrySet().stream().anyMatch(file -> !file.getValue().equals(stampOf(file.getKey())))) {
            stamps.clear();
            trials.clear();
            start = null;
        }
        Trial whole =
                draft.explanation().problems().isEmpty() ? trial(draft.yaml().text(), draft) : Trial.failed(FAULTY);
        if (whole.report() != null) {
            return whole;
        }
        for (int steps : stepsToTry(draft, chosen)) {
            Trial part = trial(firstSteps(draft, steps), draft);
            if (part.report() != null || !part.recordsAfter(chosen.after()).isEmpty()) {
                return part.standingInFor(whole);
            }
        }
        return trial(sourceAlone(draft), draft).standingInFor(whole);
    }

    /** The format that the sample is read in; null without one. */
    public @Nullable Format formatOf(Draft draft) throws IOException {
        MappingDefinition definition = draft.explanation().definition();
        Format declared =
                definition == null ? null : definition.source().options().format();
        Path sample = folder.sample();
        return declared != null || sample == null
                ? declared
                : FormatDetection.detect(Input.of(sample)).format();
    }

    private static int[] stepsToTry(Draft draft, Stage chosen) {
        int firstFaulty = draft.stages().stream()
                .filter(draft::isFaulty)
                .mapToInt(Stage::index)
                .findFirst()
                .orElse(0);
        return IntStream.of(draft.stepCount(), chosen.index(), chosen.index() - 1, firstFaulty - 1)
                .filter(steps -> steps > 0 && steps <= draft.stepCount())
                .boxed()
                .sorted(Comparator.reverseOrder())
                .distinct()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static String firstSteps(Draft draft, int steps) {
        return draft.yaml()
                .without(Stream.concat(
                                Stream.of(Place.of(Stage.TARGET), Place.of("headers")),
                                draft.stages().subList(steps + 1, draft.stepCount() + 1).stream()
                                        .map(Stage::place))
                        .toList());
    }

    private static String sourceAlone(Draft draft) {
        Stream<Place> sections = Stream.of("name", "description", "steps", "lookups", Stage.TARGET, "headers")
                .map(Place::of);
        Stream<Place> checks = Stream.of("checks", "validate").map(key -> Place.of(Stage.SOURCE, key));
        return draft.yaml().without(Stream.concat(sections, checks).toList()).strip();
    }

    private Trial trial(String text, Draft draft) throws IOException {
        Trial trial = trials.get(text);
        if (trial == null) {
            trial = attempt(text, draft);
            trials.put(text, trial);
        }
        if (trials.size() > REMEMBERED) {
            trials.remove(trials.keySet().iterator().next());
        }
        return trial;
    }

    private Trial attempt(String text, Draft draft) throws IOException {
        Mapping mapping = load(text).orElse(null);
        Path sample = folder.sample();
        if (mapping == null) {
            return Trial.failed(FAULTY);
        } else if (!mapping.readsInput()) {
            return TrialRun.of(mapping, given.request(Input.of(new byte[0])));
        } else if (sample == null) {
            return Trial.failed(NO_SAMPLE);
        }
        watch(sample);
        String section = draft.yaml().at(Place.of(Stage.SOURCE)).map(draft.yaml()::sourceOf).orElse("");
if (start == null || !start.section.equals(section)) { start = measure(section, sourceAlone(draft), sample);
        }
        return start.failure != null
                ? Trial.failed(start.failure)
                : TrialRun.of(
                        mapping,
                        given.request(Input.of(sample))
                                .maxRecords(start.records)
                                .firstPassMemo(start.memo));
    }

    private Start measure(String section, String source, Path sample) {
        try {
            int records = load(source)
                    .map(mapping -> Portion.of(mapping, sample, given))
                    .orElse(Portion.MAX_RECORDS);
            return new Start(section, records, null, new FirstPassMemo());
        } catch (DataMapperException e) {
            return new Start(section, 0, e.getMessage(), new FirstPassMemo());
        }
    }

    private Optional<Mapping> load(String text) {
        try {
            return Optional.of(Mapping.load(folder.resource(text, this::watch), options.get()));
        } catch (MappingException e) {
            return Optional.empty();
        }
    }

    private void watch(Path file) {
        stamps.computeIfAbsent(file, Previewer::stampOf);
    }

    private static List<Long> stampOf(Path file) {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }
}
