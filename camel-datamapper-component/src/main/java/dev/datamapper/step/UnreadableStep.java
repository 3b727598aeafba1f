package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;

/** Stands in for a step that could not be read. The mapping never runs, and its later steps are checked against anything. */
record UnreadableStep(Outline output) implements Step {
    static final StepTraits TRAITS = new StepTraits(Flow.PER_RECORD, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.NONE);

    /** Of a step with no verb, or several. */
    static final class Type extends StepType {
        Type(String verb) {
            super("", TRAITS, new StepOption(verb, Kind.TEXT, "", ""));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            return input -> new UnreadableStep(Outline.computed());
        }
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        throw new IllegalStateException("a mapping with problems does not run");
    }
}
