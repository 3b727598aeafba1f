package dev.datamapper.run;

import dev.datamapper.context.Rejects;
import dev.datamapper.context.RunValues;
import dev.datamapper.format.Input;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.source.InputReading;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RejectTally;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.StepContext;
import dev.datamapper.target.TargetOutput;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has other machines do the work of a run. The run itself reads, maps and writes whatever they leave to it. */
public interface Distribution {

    /**
     * An input that is about to be read through its steps.
     *
     * @param name null for the body
     * @param end takes the records that leave the steps
     * @param passedElsewhere is told how many records of a named input left its steps on other machines
     * @param target null for a named input
     */
    record Branch(
            @Nullable String name,
            Input content,
            InputReading reading,
            RunValues values,
            StepContext context,
            Rejects rejects,
            List<List<String>> inheritedSensitive,
            RecordConsumer end,
            LongConsumer passedElsewhere,
            @Nullable TargetOutput target) {}

    /** Starts the steps of one branch, from the last to the first, and may put others in their place. */
    interface Steps {
        /** What the last step is wired to. */
        RecordConsumer end();

        /** @param rejectsBefore may be asked once all records have come to the step */
        RunningStep start(int index, RunningStep.Wiring wiring, Supplier<RejectTally> rejectsBefore);
    }

    Steps spread(Branch branch);

    /** How a step is wired in any run, for one that is to run elsewhere. */
    static RunningStep.Wiring wiring(
            PlannedStep step, StepContext context, SensitivePaths sensitive, RecordConsumer next) {
        return new RunningStep.Wiring(
                step.definition().label(),
                step.definition().position(),
                context,
                StepRedaction.of(step, sensitive),
                next);
    }
}
