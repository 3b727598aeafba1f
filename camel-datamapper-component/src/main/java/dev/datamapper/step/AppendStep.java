package dev.datamapper.step;

import dev.datamapper.definition.Positioned;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import org.jspecify.annotations.Nullable;

/** {@code append}: the records of another input, after the last one. */
record AppendStep(NamedInput input, Outline output) implements Step {

    static final class Type extends StepType {

        Type() {
            super(
                    "Adds the records of another input at the end",
                    new StepTraits(
                            StepTraits.Flow.BLOCKING,
                            StepTraits.Records.EXPANDED,
                            StepTraits.Fields.KEPT,
                            StepTraits.Reliance.NONE),
                    new StepOption(
                            "append",
                            StepOption.Kind.INPUT,
                            "Input",
                            "The entry of inputs whose records follow the last one."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            Positioned<String> name = written.input("append");
            return before -> {
                if (name == null) {
                    return new UnreadableStep(before.records());
                }
                NamedInput other = before.inputs().use(name);
                return new AppendStep(other, OutlineUnion.of(before.records(), other.records()));
            };
        }
    }

    @Override
    public RejectTally passOn(RejectTally rejects, String label, StepContext context) {
        return rejects.plus(context.input(input).rejectsOnItsWay());
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            private final NameAlignment columns = NameAlignment.ofColumns(output);
            private @Nullable Object first;

            @Override
            protected void process(Scope record) {
                first = first != null ? first : record.current();
                emit(record.current(), record.origin());
            }

            @Override
            protected void flush() {
                context.input(input).read((record, origin) -> {
                    added++;
                    emit(columns.apply(record, first), origin.withoutParents());
                });
            }
        };
    }
}
