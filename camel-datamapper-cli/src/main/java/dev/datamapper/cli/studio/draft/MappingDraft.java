package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Resource;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problem;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.StepForm;
import dev.datamapper.tooling.StepOutline;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mapping text that is YAML, whatever else is wrong with it. */
public final class MappingDraft {
    private static final int MAX_NEIGHBOURS = 200;
    private static final Comparator<DraftStage> BY_DEPTH =
            Comparator.comparingInt(stage -> stage.place().steps().size());

    private final YamlDocument yaml;
    private final Resource file;
    private final Explanation explanation;
    private final List<DraftStage> stages = new ArrayList<>();
    private @Nullable Set<DraftStage> faulty;

    private MappingDraft(YamlDocument yaml, Resource file, Explanation explanation) {
        this.yaml = yaml;
        this.file = file;
        this.explanation = explanation;
        Map<Lane, Integer> done = new HashMap<>();
        for (StagePlace stage : StagePlace.allIn(yaml)) {
            int before = done.getOrDefault(stage.lane(), 0);
            int after = Math.min(
                    before + engineSteps(stage), explanation.steps(stage.lane()).size());
            stages.add(new DraftStage(
                    stages.size(), stage.verb(), stage.place(), linesOf(stage.place()), stage.lane(), before, after));
            done.put(stage.lane(), after);
        }
    }

    /** Empty when the text is not YAML. */
    public static Optional<MappingDraft> of(String text, Resource file, Explanation explanation) {
        return YamlDocument.parse(text).map(yaml -> new MappingDraft(yaml, file, explanation));
    }

    public YamlDocument yaml() {
        return yaml;
    }

    public Resource file() {
        return file;
    }

    public Explanation explanation() {
        return explanation;
    }

    /** In the order of {@link StagePlace#allIn}. */
    public List<DraftStage> stages() {
        return stages;
    }

    /** The nearest one, since typing may have removed the one that was chosen. */
    public DraftStage stage(int index) {
        return stages.get(Math.max(0, Math.min(index, stages.size() - 1)));
    }

    public List<DraftStage> stepsOf(Lane lane) {
        return stages.stream()
                .filter(stage -> stage.isStep() && stage.lane().equals(lane))
                .toList();
    }

    /** Of the main lane. */
    public int stepCount() {
        return stepsOf(Lane.MAIN).size();
    }

    /** The step right before or after a step, in its lane. */
    public Optional<DraftStage> neighbourOf(DraftStage step, boolean after) {
        int index = step.index() + (after ? 1 : -1);
        return stepsOf(step.lane()).stream()
                .filter(other -> step.isStep() && other.index() == index)
                .findFirst();
    }

    /** The input that a step of the body or of a target reads, whose fields it offers as keys. */
    public Optional<Lane> inputShownBy(DraftStage step) {
        String name = setting(step, step.verb());
        return Optional.of(Lane.input(name))
                .filter(input -> step.takes(StepOption.Kind.INPUT)
                        && step.lane().kind() != Lane.Kind.INPUT
                        && StagePlace.namesUnder(yaml, StagePlace.INPUTS).contains(name));
    }

    public List<WrittenField> fieldsOf(DraftStage stage) {
        return stage.hasFields() ? WrittenField.under(yaml, stage.argument()) : List.of();
    }

    /** The scalar that a stage has under a key; empty text when there is none. */
    public String setting(DraftStage stage, String key) {
        return yaml.at(stage.place().child(key)).map(YamlSpan::text).orElse("");
    }

    /** The texts of the items that a stage has under a key. */
    public List<String> items(DraftStage stage, String key) {
        return yaml.at(stage.place().child(key)).stream()
                .flatMap(list -> list.items().stream())
                .map(YamlSpan::text)
                .toList();
    }

    /** What the engine knows of a stage that is one step. */
    public Optional<StepOutline> outlineOf(DraftStage stage) {
        return stage.after() == stage.before() + 1
                ? Optional.of(explanation.steps(stage.lane()).get(stage.before()))
                : Optional.empty();
    }

    /** The messages of the problems in this file, by their offsets. */
    public Map<Integer, String> ownProblems() {
        Map<Integer, String> own = new HashMap<>();
        for (Problem problem : explanation.problems()) {
            Position at = problem.position();
            if (at.file().equals(file.fileName())) {
                own.putIfAbsent(yaml.offsetOf(at.line(), at.column()), problem.message());
            }
        }
        return own;
    }

    public boolean isFaulty(DraftStage stage) {
        if (faulty == null) {
            faulty = ownProblems().keySet().stream().map(this::innermostAt).collect(Collectors.toSet());
        }
        return faulty.contains(stage) || (stage.usesFile() && usesFaultyFile(stage));
    }

    /** The innermost one that holds a line. */
    public Optional<DraftStage> stageOn(int line) {
        return stages.stream()
                .filter(stage -> stage.lines() != null && stage.lines().holds(line))
                .max(BY_DEPTH);
    }

    /** The files in the mapping's folder and in those right below it, as the mapping would name them. */
    public List<String> neighbours() {
        Path folder = Path.of(file.location()).resolveSibling(".").normalize();
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.limit(10 * MAX_NEIGHBOURS)
                    .filter(found -> Files.isRegularFile(found, LinkOption.NOFOLLOW_LINKS))
                    .map(found -> folder.relativize(found).toString().replace('\\', '/'))
                    .filter(name -> !name.matches("(.*/)?\\..*") && !name.equals(file.fileName()))
                    .sorted()
                    .limit(MAX_NEIGHBOURS)
                    .toList();
        } catch (IOException | UncheckedIOException nothingToSuggest) {
            return List.of();
        }
    }

    private DraftStage innermostAt(int offset) {
        return stages.stream()
                .filter(stage -> stage.place().isTop()
                        || yaml.at(stage.place())
                                .filter(span -> startOf(stage.place()) <= offset && offset <= span.end())
                                .isPresent())
                .max(BY_DEPTH)
                .orElseThrow();
    }

    private boolean usesFaultyFile(DraftStage use) {
        Set<String> used = new HashSet<>();
        if (!explanation.problems().isEmpty()) {
            addUsed(file, setting(use, use.verb()), used);
        }
        return explanation.problems().stream()
                .map(problem -> problem.position().file())
                .anyMatch(name -> !name.equals(file.fileName()) && used.contains(name));
    }

    private static void addUsed(Resource user, String reference, Set<String> names) {
        Resource used = user.resolve(reference);
        if (!names.add(used.fileName())) {
            return;
        }
        try (InputStream text = used.open()) {
            byte[] bytes = text.readNBytes(Limits.DEFAULT.maxMappingSize());
            YamlDocument.parse(new String(bytes, StandardCharsets.UTF_8))
                    .ifPresent(other -> StagePlace.allIn(other).stream()
                            .filter(stage -> stage.verb().equals(StepForm.USE.verb()))
                            .forEach(stage -> addUsed(
                                    used, other.at(stage.place()).orElseThrow().textOf(stage.verb()), names)));
        } catch (IOException reportedAtTheUse) {
            names.remove(used.fileName());
        }
    }

    private @Nullable LineRange linesOf(YamlPath place) {
        return yaml.at(place)
                .filter(unused -> !place.isTop())
                .map(span -> new LineRange(yaml.lineOf(startOf(place)), yaml.lineOf(span.end())))
                .orElse(null);
    }

    private int startOf(YamlPath place) {
        YamlSpan parent = yaml.at(place.parent()).orElseThrow();
        return parent.startOf(parent.indexOf(place.last()));
    }

    private int engineSteps(StagePlace stage) {
        if (Stream.of(DraftStage.SOURCE, DraftStage.TARGET, DraftStage.MAPPING).anyMatch(stage.verb()::equals)) {
            return 0;
        }
        String used = yaml.at(stage.place()).orElseThrow().textOf(StepForm.USE.verb());
        return used.isEmpty()
                ? 1
                : MappingLanguage.countSteps(file.resolve(used)).orElse(1);
    }
}
