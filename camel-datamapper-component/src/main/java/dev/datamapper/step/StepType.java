package dev.datamapper.step;

import java.util.List;
import java.util.stream.Stream;

/**
 * A kind of step: all that the loader, the planner, the JSON Schema and the tools know of it. The permitted subclasses are
 * the table of steps, so one that is left out of it does not compile.
 */
public abstract sealed class StepType
        permits MapStep.Type,
                SetStep.Type,
                DropStep.Type,
                FilterStep.Type,
                ValidateStep.Type,
                FlattenStep.Type,
                JoinStep.Type,
                AppendStep.Type,
                GroupStep.Type,
                WindowStep.Type,
                SortStep.Type,
                DistinctStep.Type,
                ChangesStep.Type,
                LimitStep.Type,
                UpdateStep.Type,
                UseStep,
                UnreadableStep.Type {
    private final String description;
    private final StepTraits traits;
    private final StepOption argument;
    private final List<StepOption> options;

    /**
     * @param argument its key is the verb
     * @param options the keys that may stand beside the verb
     */
    StepType(String description, StepTraits traits, StepOption argument, StepOption... options) {
        this.description = description;
        this.traits = traits;
        this.argument = argument;
        this.options = List.of(options);
    }

    /** Faults go to the problems, and a step is still given. */
    abstract ParsedStep parse(StepYaml written);

    public final String verb() {
        return argument.key();
    }

    /** What it is for, in a few words. */
    public final String description() {
        return description;
    }

    public final StepTraits traits() {
        return traits;
    }

    /** What stands after the verb. */
    public final StepOption argument() {
        return argument;
    }

    public final List<StepOption> options() {
        return options;
    }

    /** The argument, then the options. */
    final List<StepOption> keys() {
        return Stream.concat(Stream.of(argument), options.stream()).toList();
    }

    /** Whether the mapping lists fields below the verb. */
    public final boolean makesFields() {
        return argument.kind() == StepOption.Kind.FIELDS;
    }
}
