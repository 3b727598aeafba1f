package dev.datamapper.step;

import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.Values;
import org.jspecify.annotations.Nullable;

/** {@code validate}: a record for which a condition is not true is a record error. */
record ValidateStep(Evaluator condition, Evaluator message, String unfilledMessage, Outline output) implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "Rejects the records that break a rule",
                    new StepTraits(Flow.PER_RECORD, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.NONE),
                    new StepOption(
                            "validate",
                            Kind.CONDITION,
                            "Reject records unless",
                            "A record for which this is not true is a record error."),
                    new StepOption("message", Kind.TEXT, "Message", "A Handlebars template for the error."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            Syntax condition = written.expression();
            String text = written.argument() instanceof Node.Scalar scalar
                    ? scalar.text().strip()
                    : "";
            Positioned<String> message = written.text("message");
            return input -> of(condition, text, message, input);
        }
    }

    private static ValidateStep of(
            Syntax condition, String text, @Nullable Positioned<String> template, StepInput input) {
        String unfilled = template != null ? template.value() : "this does not hold: " + text;
        Evaluator message =
                template != null ? input.fields().template(template, input.scope()) : new Constant(unfilled);
        return new ValidateStep(
                input.expressions().value(condition, input.scope()), message, unfilled, input.records());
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
