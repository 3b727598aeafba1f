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
        String description, Option argument, List<Option> options, boolean replacesFields, boolean combinesRecords) {
    /** Stands for the steps of another file. */
    public static final StepForm USE = of(StepTypes.USE);

    private static final List<StepForm> ALL =
            StepTypes.all().stream().map(StepForm::of).toList();

    /**
     * @param label a form's caption for it
     * @param example empty where the label says enough
     * @param choices of a {@link Kind#CHOICE}; the first holds when the key is left out
     */
    public record Option(String key, Kind kind, String label, String example, List<String> choices) {}

    /** What the value of an option is. */
    public enum Kind {
        FIELDS,
        EXPRESSION,
        CONDITION,
        EXPRESSIONS,
        COUNT,
        TEXT,
        NAME,
        FILE,
        INPUT,
        KEY_PAIRS,
        FLAG,
        CHOICE
    }

    public static List<StepForm> all() {
        return ALL;
    }

    public static Optional<StepForm> named(String verb) {
        return ALL.stream().filter(form -> form.verb().equals(verb)).findFirst();
    }

    static StepForm of(StepType type) {
        return new StepForm(
                type.description(),
                optionOf(type.argument()),
                type.options().stream().map(StepForm::optionOf).toList(),
                type.traits().fields() == StepTraits.Fields.REPLACED,
                type.traits().combinesRecords());
    }

    private static Option optionOf(StepOption option) {
        return new Option(
                option.key(), Kind.valueOf(option.kind().name()), option.label(), option.example(), option.choices());
    }

    public String verb() {
        return argument.key();
    }

    /** The argument, then the options. */
    public List<Option> keys() {
        return Stream.concat(Stream.of(argument), options.stream()).toList();
    }

    /** Whether the mapping lists fields below the verb. */
    public boolean makesFields() {
        return argument.kind() == Kind.FIELDS;
    }
}
