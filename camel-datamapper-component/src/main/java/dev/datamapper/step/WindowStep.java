package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.field.WindowFields;
import dev.datamapper.problem.ValueException;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.Struct;
import dev.datamapper.window.Window;
import dev.datamapper.window.WindowRun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code window}: like {@code set}, with fields that also see the other records of the same key. */
final class WindowStep implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "Adds fields that see other records: running totals, neighbours and shares",
                    new StepTraits(Flow.BLOCKING, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.KEYS),
                    new StepOption(
                            "window",
                            Kind.FIELDS,
                            "Fields",
                            "The same record with these fields added or replaced. They may use aggregates over the"
                                    + " records of the same key, and running, previous, next and allocate."),
                    new StepOption(
                                    "by",
                                    Kind.EXPRESSIONS,
                                    "For each",
                                    "Records see only those with the same values of these keys.")
                            .withExample("Account"));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<FieldDefinition> fields = written.fields();
            List<Syntax> keys = written.expressions("by");
            return input -> new WindowStep(fields, keys, input);
        }
    }

    private final AddedFields fields;
    private final Window window;

    private WindowStep(List<FieldDefinition> definitions, List<Syntax> keys, StepInput input) {

        WindowFields compiled = input.fields().window(definitions, input.scope());

        window = new Window(
                keys.stream()
                        .map(key -> input.expressions().value(key, input.scope()))
                        .toList(),
                compiled.slots());
        fields = new AddedFields(compiled.output(), definitions, input);
    }

    @Override
    public Outline output() {
        return fields.output();
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new Running(wiring);
    }

    @Override
    public Spreading.@Nullable ByKey spreading() {
        return window.hasKeys() ? window::keyOf : null;
    }

    private final class Running extends RunningStep implements WindowRun.Emitter {
        private final WindowRun run;

        Running(Wiring wiring) {
            super(wiring);
            run = new WindowRun(window, context.run(), context.workspace(), context.keepsRejects(), this);
        }

        @Override
        protected void process(Scope record) {
            run.add(record);
        }

        @Override
        protected void flush() {
            run.finish();
        }

        @Override
        public @Nullable Struct blankRecord(@Nullable Struct before) {
            return fields.addBlankTo(before);
        }

        @Override
        public Struct withFields(Scope record) {
            return fields.addTo(record);
        }

        @Override
        public void pass(@Nullable Object record, RecordOrigin origin) {
            emit(record, origin);
        }

        @Override
        public void fail(@Nullable Object record, RecordOrigin origin, ValueException cause) {
            reject(record, origin, cause);
        }
    }

    @Override
    public RejectTally passOn(RejectTally rejects, String label, StepContext context) {
        return rejects.mixedBy(label);
    }
}
