package dev.datamapper.step;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;

/** {@code filter}: keeps the records for which a condition is true. */
record FilterStep(Evaluator condition, Outline output) implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "Keeps the records for which a condition holds",
                    new StepTraits(Flow.PER_RECORD, Records.SELECTED, Fields.KEPT, Reliance.CONDITION),
                    new StepOption(
                            "filter",
                            Kind.CONDITION,
                            "Keep records where",
                            "Keeps the records for which this is true."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            Syntax condition = written.expression();
            return input -> new FilterStep(input.expressions().condition(condition, input.scope()), input.records());
        }
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                if (Operators.holds(condition, record)) {
                    emit(record.current(), record.origin());
                } else {
                    filtered++;
                }
            }
        };
    }
}
