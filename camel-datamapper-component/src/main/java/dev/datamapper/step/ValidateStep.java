package dev.datamapper.step;

import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;

/** {@code validate}: a record for which a condition is not true is a record error. */
record ValidateStep(Evaluator condition, Evaluator message, String unfilledMessage, Outline output) implements Step {
    static ValidateStep of(
            StepDefinition.Validate definition, Outline input, CompileScope frame, FieldCompiler fields) {
        Positioned<String> template = definition.message();
        String unfilled = template != null ? template.value() : "this does not hold: " + definition.text();
        Evaluator message = template != null ? fields.template(template, frame) : new Constant(unfilled);
        return new ValidateStep(fields.compiler().value(definition.condition(), frame), message, unfilled, input);
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            private static final int MAX_MESSAGE = 1_000;

            @Override
            protected void process(Scope record) {
                if (!Operators.holds(condition, record)) {
                    throw new ValueException(Wording.shorten(Values.text(message.evaluate(record)), MAX_MESSAGE))
                            .withoutData(Wording.shorten(unfilledMessage, MAX_MESSAGE));
                }
                emit(record.current(), record.origin());
            }
        };
    }
}
