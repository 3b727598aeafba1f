package dev.datamapper.tooling;

import dev.datamapper.step.StepOption;
import dev.datamapper.step.StepTraits;
import dev.datamapper.step.StepType;
import dev.datamapper.step.StepTypes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a kind of step is written, from the engine's table of steps.
 *
 * @param argument what stands after the verb, which is its key
 * @param options the keys that may stand beside the verb
 * @param replacesFields whether its records have only the fields that it lists
 * @param combinesRecords whether several records make one
 */
public record StepForm(
        String description,
        StepOption argument,
        List<StepOption> options,
        boolean replacesFields,
        boolean combinesRecords) {
    /** Stands for the steps of another file. */
    public static final StepForm USE = of(StepTypes.USE);

    private static final List<StepForm> ALL =
            StepTypes.all().stream().map(StepForm::of).toList();

    public static List<StepForm> all() {
        return ALL;
    }

    public static Optional<StepForm> named(String verb) {
        return ALL.stream().filter(form -> form.verb().equals(verb)).findFirst();
    }

    static StepForm of(StepType type) {
        return new StepForm(
                type.description(),
                type.argument(),
                type.options(),
                type.traits().fields() == StepTraits.Fields.REPLACED,
                type.traits().combinesRecords());
    }

    public String verb() {
        return argument.key();
    }

    /** The argument, then the options. */
    public List<StepOption> keys() {
        return Stream.concat(Stream.of(argument), options.stream()).toList();
    }

    /** Whether the mapping lists fields below the verb. */
    public boolean makesFields() {
        return argument.kind() == StepOption.Kind.FIELDS;
    }
}
