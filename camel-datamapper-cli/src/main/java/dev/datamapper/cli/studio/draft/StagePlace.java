package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.StepForm;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a stage stands in a text.
 *
 * @param verb a step's, or one of the words in {@link DraftStage}
 */
public record StagePlace(String verb, YamlPath place, Lane lane) {
    public static final String INPUTS = "inputs";
    private static final String STEPS = "steps";

    /** The source, the steps, the target and the mapping's own settings; then the lanes of inputs, and those of targets. */
    public static List<StagePlace> allIn(YamlDocument yaml) {
        List<StagePlace> stages = new ArrayList<>();
        boolean several = yaml.at(YamlPath.of(DraftStage.TARGETS)).isPresent();
        stages.add(new StagePlace(DraftStage.SOURCE, YamlPath.of(DraftStage.SOURCE), Lane.MAIN));
        addSteps(yaml, Lane.MAIN, stages);
        stages.add(new StagePlace(
                DraftStage.TARGET, YamlPath.of(several ? DraftStage.TARGETS : DraftStage.TARGET), Lane.MAIN));
        stages.add(new StagePlace(DraftStage.MAPPING, YamlPath.of(), Lane.MAIN));
        for (String name : namesUnder(yaml, INPUTS)) {
            stages.add(new StagePlace(DraftStage.SOURCE, sectionOf(Lane.input(name)), Lane.input(name)));
            addSteps(yaml, Lane.input(name), stages);
        }
        for (String name : namesUnder(yaml, DraftStage.TARGETS)) {
            addSteps(yaml, Lane.target(name), stages);
            stages.add(new StagePlace(DraftStage.TARGET, sectionOf(Lane.target(name)), Lane.target(name)));
        }
        return stages;
    }

    /** The index of the stage there; the source's when there is none. */
    public static int indexOf(YamlDocument yaml, YamlPath place) {
        return Math.max(0, allIn(yaml).stream().map(StagePlace::place).toList().indexOf(place));
    }

    public static List<String> namesUnder(YamlDocument yaml, String section) {
        return yaml.at(YamlPath.of(section)).map(YamlSpan::keys).orElse(List.of());
    }

    /** The table that holds a lane's settings and steps. */
    public static YamlPath sectionOf(Lane lane) {
        return switch (lane.kind()) {
            case MAIN -> YamlPath.of();
            case INPUT -> YamlPath.of(INPUTS, lane.name());
            case TARGET -> YamlPath.of(DraftStage.TARGETS, lane.name());
        };
    }

    public static YamlPath stepsOf(Lane lane) {
        return sectionOf(lane).child(STEPS);
    }

    private static void addSteps(YamlDocument yaml, Lane lane, List<StagePlace> stages) {
        YamlPath list = stepsOf(lane);
        yaml.at(list).ifPresent(steps -> {
            for (int index = 0; index < steps.items().size(); index++) {
                YamlPath place = steps.kind() == YamlSpan.Kind.LIST ? list.child(index) : list;
                stages.add(new StagePlace(verbOf(steps.items().get(index)), place, lane));
            }
        });
    }

    private static String verbOf(YamlSpan step) {
        return StepForm.all().stream()
                .map(StepForm::verb)
                .filter(verb -> step.indexOf(verb) >= 0)
                .findFirst()
                .orElse("");
    }
}
