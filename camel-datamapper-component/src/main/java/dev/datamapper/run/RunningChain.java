package dev.datamapper.run;

import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chain of steps during one run, each wired to the next. */
final class RunningChain {
    private final List<PlannedStep> planned;
    private final SensitivePaths sensitive;
    private final @Nullable RunDecorator decorator;
    private final RunningStep[] steps;
    private final RecordConsumer first;
    private final RecordConsumer end;

    /** @param end takes the records that leave the chain */
    RunningChain(
            StepChain chain,
            StepContext context,
            SensitivePaths sensitive,
            @Nullable RunDecorator decorator,
            RecordConsumer end) {
        this(chain, null, context, sensitive, decorator, end);
    }

    private RunningChain(
            StepChain chain,
            @Nullable GroupMemory ofPartition,
            StepContext context,
            SensitivePaths sensitive,
            @Nullable RunDecorator decorator,
            RecordConsumer end) {
        this.end = end;
        this.sensitive = sensitive;
        this.decorator = decorator;
        planned = chain.steps();
        steps = new RunningStep[planned.size()];
        RecordConsumer next = end;
        for (int i = steps.length - 1; i >= 0; i--) {
            PlannedStep step = planned.get(i);
            RunningStep.Wiring wiring = new RunningStep.Wiring(
                    step.definition().label(),
                    step.definition().position(),
                    context,
                    StepRedaction.of(step, sensitive),
                    decorated(i + 1, step.step().output(), next));
            steps[i] = ofPartition != null
                    ? step.step().startInPartition(wiring, ofPartition)
                    : step.step().start(wiring);
            next = steps[i];
        }
        first = decorated(0, steps.length == 0 ? chain.output() : planned.get(0).input(), next);
    }

    static RunningChain inPartition(
            StepChain chain, StepContext context, SensitivePaths sensitive, GroupMemory memory, RecordConsumer end) {
        return new RunningChain(chain, memory, context, sensitive, null, end);
    }

    private RecordConsumer decorated(int step, Outline records, RecordConsumer next) {
        return decorator == null
                ? next
                : decorator.afterStep(
                        step, next, record -> sensitive.isEmpty() ? record : sensitive.hide(record, records));
    }

    /** Takes the records that enter the chain. */
    RecordConsumer first() {
        return first;
    }

    /** Takes the records that have left so many steps elsewhere. */
    RecordConsumer after(int count) {
        return count < steps.length ? steps[count] : end;
    }

    RunningStep step(int index) {
        return steps[index];
    }

    List<Object> partials() {
        return Arrays.stream(steps).map(RunningStep::partial).toList();
    }

    @SuppressWarnings("ReferenceEquality") // A file that is used twice gives steps that look alike.
    RunningStep.Counts countsOf(PlannedStep step) {
        int index = 0;
        while (planned.get(index) != step) {
            index++;
        }
        return steps[index].counts();
    }

    List<RunningStep.Counts> counts() {
        List<RunningStep.Counts> counts = new ArrayList<>(steps.length);
        for (RunningStep step : steps) {
            counts.add(step.counts());
        }
        return counts;
    }

    /** How many more records the steps made of those that they got. */
    long added() {
        long added = 0;
        for (RunningStep step : steps) {
            added += step.added();
        }
        return added;
    }
}
