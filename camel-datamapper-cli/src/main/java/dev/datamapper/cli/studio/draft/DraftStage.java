package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.StepForm;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A source, a target, the settings of the whole mapping, or one step as the file has it. A {@code use} is one stage for several steps of the engine.
 *
 * @param index 0 for the source
 * @param verb also {@code source}, {@code target} and {@code mapping}; empty for a step without one
 * @param lines null for a section that the file leaves out
 * @param before how many of the engine's steps come before it in its lane
 * @param after the same with its own
 */
public record DraftStage(
        int index, String verb, YamlPath place, @Nullable LineRange lines, Lane lane, int before, int after) {
    public static final String SOURCE = "source";
    public static final String TARGET = "target";
    public static final String TARGETS = "targets";

    public static final String MAPPING = "mapping";

    public boolean isStep() {
        return !is(SOURCE) && !is(TARGET) && !is(MAPPING);
    }

    /** Whether it is an entry of {@code inputs} or {@code targets}. */
    public boolean isNamed() {
        return !isStep() && !lane.equals(Lane.MAIN);
    }

    /** Whether it is where the records part for the lanes of {@code targets}. */
    public boolean isSeveralTargets() {
        return place.equals(YamlPath.of(TARGETS));
    }

    /** Empty for the source, the target and a step without a verb. */
    public Optional<StepForm> type() {
        return StepForm.named(verb);
    }

    /** Whether this is what stands after its verb. */
    public boolean takes(StepOption.Kind kind) {
        return type().filter(type -> type.argument().kind() == kind).isPresent();
    }

    public boolean hasFields() {
        return takes(StepOption.Kind.FIELDS);
    }

    /** Whether its records have only the fields that it lists. */
    public boolean replacesFields() {
        return type().filter(StepForm::replacesFields).isPresent();
    }

    public boolean usesFile() {
        return is(StepForm.USE.verb());
    }

    public boolean is(String wanted) {
        return verb.equals(wanted);
    }

    /** Whether several records make one. */
    public boolean combinesRecords() {
        return type().filter(StepForm::combinesRecords).isPresent();
    }

    /** Its keys that name an entry of {@code inputs}. */
    public List<String> inputKeys() {
        return type().stream()
                .flatMap(type -> type.keys().stream())
                .filter(option -> option.kind() == StepOption.Kind.INPUT)
                .map(StepOption::key)
                .toList();
    }

    /** Of what its verb takes. */
    public YamlPath argument() {
        return place.child(verb);
    }
}
