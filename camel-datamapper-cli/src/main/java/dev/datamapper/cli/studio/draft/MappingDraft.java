package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Resource;
import dev.datamapper.problem.Problem;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.StepForm;
import dev.datamapper.tooling.StepOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A mapping text that is YAML, whatever else is wrong with it. */
public final class MappingDraft {
    public static final YamlPath STEPS = YamlPath.of("steps");

    private final YamlDocument yaml;
    private final Resource file;
    private final Explanation explanation;
    private final List<DraftStage> stages = new ArrayList<>();

    private MappingDraft(YamlDocument yaml, Resource file, Explanation explanation) {
        this.yaml = yaml;
        this.file = file;
        this.explanation = explanation;
        addSection(DraftStage.SOURCE, DraftStage.SOURCE, 0);
        int done = 0;
        for (YamlSpan step : yaml.at(STEPS).map(MappingDraft::itemsOf).orElse(List.of())) {
            int after = Math.min(done + engineSteps(step), explanation.steps().size());
            stages.add(new DraftStage(
                    stages.size(), verbOf(step), placeOf(stages.size()), LineRange.of(yaml, step, step), done, after));
            done = after;
        }
        boolean several = yaml.at(YamlPath.of(DraftStage.TARGETS)).isPresent();
        addSection(DraftStage.TARGET, several ? DraftStage.TARGETS : DraftStage.TARGET, done);
    }

    /** Empty when the text is not YAML. */
    public static Optional<MappingDraft> of(String text, Resource file, Explanation explanation) {
        return YamlDocument.parse(text).map(yaml -> new MappingDraft(yaml, file, explanation));
    }

    public YamlDocument yaml() {
        return yaml;
    }

    public Explanation explanation() {
        return explanation;
    }

    /** The source, the steps and the target. */
    public List<DraftStage> stages() {
        return stages;
    }

    /** The nearest one, since typing may have removed the one that was chosen. */
    public DraftStage stage(int index) {
        return stages.get(Math.max(0, Math.min(index, stages.size() - 1)));
    }

    public int stepCount() {
        return stages.size() - 2;
    }

    public List<WrittenField> fieldsOf(DraftStage stage) {
        return WrittenField.of(yaml, stage);
    }

    /** The scalar that a stage has under a key; empty text when there is none. */
    public String setting(DraftStage stage, String key) {
        return yaml.at(stage.place().child(key)).map(YamlSpan::text).orElse("");
    }

    /** What the engine knows of a stage that is one step. */
    public Optional<StepOutline> outlineOf(DraftStage stage) {
        return stage.after() == stage.before() + 1
                ? Optional.of(explanation.steps().get(stage.before()))
                : Optional.empty();
    }

    public boolean isFaulty(DraftStage stage) {
        LineRange lines = stage.lines();
        return explanation.problems().stream()
                .map(Problem::position)
                .anyMatch(at ->
                        at.file().equals(file.fileName()) ? lines != null && lines.holds(at.line()) : stage.usesFile());
    }

    /** The items of a list, or the one that stands in its place. */
    public static List<YamlSpan> itemsOf(YamlSpan list) {
        return list.kind() == YamlSpan.Kind.LIST ? list.parts() : list.isNull() ? List.of() : List.of(list);
    }

    private YamlPath placeOf(int step) {
        return yaml.at(STEPS).orElseThrow().kind() == YamlSpan.Kind.LIST ? STEPS.child(step - 1) : STEPS;
    }

    private void addSection(String verb, String name, int steps) {
        YamlSpan top = yaml.at(YamlPath.of()).orElseThrow();
        int index = top.indexOf(name);
        LineRange lines = index < 0 ? null : LineRange.of(yaml, top.key(index), top.value(index));
        stages.add(new DraftStage(stages.size(), verb, YamlPath.of(name), lines, steps, steps));
    }

    private static String verbOf(YamlSpan step) {
        return StepForm.all().stream()
                .map(StepForm::verb)
                .filter(verb -> step.indexOf(verb) >= 0)
                .findFirst()
                .orElse("");
    }

    private int engineSteps(YamlSpan step) {
        String used = step.textOf(StepForm.USE.verb());
        return used.isEmpty()
                ? 1
                : MappingLanguage.countSteps(file.resolve(used)).orElse(1);
    }
}
