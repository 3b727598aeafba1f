package dev.datamapper.step;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.state.ParameterUpdates;
import dev.datamapper.state.UpdateKind;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code update}: changes parameters, and passes the records on unchanged. */
final class UpdateStep implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "Changes parameters, such as a watermark",
                    new StepTraits(Flow.ORDERED, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.STATE),
                    new StepOption(
                                    "update",
                                    Kind.EXPRESSIONS,
                                    "Calls",
                                    "Calls of SetVariable, SetMaxVariable, SetMinVariable or SetCountVariable.")
                            .withExample("SetMaxVariable($$Since, Updated)"));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<Syntax> calls = written.expressions();
            return input -> new UpdateStep(calls, input);
        }
    }

    private record Update(Position position, int slot, UpdateKind kind, Evaluator argument) {}

    private final List<Update> perRecord = new ArrayList<>();

    // A call that reads no record runs once: before the records, or after them where it must follow an earlier call.
    private final List<Update> before = new ArrayList<>();
    private final List<Update> after = new ArrayList<>();
    private final Set<String> changed = new HashSet<>();
    private final Outline output;

    private UpdateStep(List<Syntax> calls, StepInput input) {
        ExpressionCompiler compiler = input.expressions();
        output = input.records();
        for (Syntax syntax : calls) {
            Optional<UpdateKind> kind =
                    syntax instanceof Syntax.Call call ? UpdateKind.of(call.name()) : Optional.empty();
            if (kind.isPresent() && syntax instanceof Syntax.Call call) {
                add(call, kind.get(), input);
            } else if (!(syntax instanceof Syntax.Invalid)) {
                List<String> known = Arrays.stream(UpdateKind.values())
                        .map(UpdateKind::toString)
                        .toList();
                compiler.problem(
                        syntax.position(),
                        "update takes calls of " + String.join(", ", known)
                                + (syntax instanceof Syntax.Call call ? Wording.didYouMean(call.name(), known) : ""));
            }
        }
    }

    private void add(Syntax.Call call, UpdateKind kind, StepInput input) {
        ExpressionCompiler compiler = input.expressions();
        CompileScope frame = input.scope();
        Map<String, UpdateKind> kinds = input.updates();
        boolean counts = kind == UpdateKind.COUNT;
        if (call.arguments().size() != (counts ? 1 : 2)
                || !(call.arguments().get(0) instanceof Syntax.ParameterName parameter)) {
            compiler.problem(call.position(), "write " + kind + (counts ? "($$Parameter)" : "($$Parameter, value)"));
            return;
        }
        changed.add(parameter.name());
        List<Update> once = kinds.containsKey(parameter.name()) ? after : before;
        UpdateKind earlier = kinds.computeIfAbsent(parameter.name(), name -> kind);
        if (earlier != kind) {
            compiler.problem(
                    call.position(),
                    "$$" + parameter.name() + " is already changed by " + earlier
                            + ": with two kinds of call, its value could not be merged with what other runs save");
        }
        ExpressionDependencies dependence = new ExpressionDependencies();
        Evaluator argument = counts
                ? new Constant(null)
                : compiler.watching(
                        dependence, () -> compiler.value(call.arguments().get(1), frame));
        Update update = new Update(
                call.position(), compiler.parameterSlot(parameter.name(), parameter.position()), kind, argument);
        (kind == UpdateKind.SET && !dependence.varies(frame) ? once : perRecord).add(update);
    }

    @Override
    public Outline output() {
        return output;
    }

    @Override
    public boolean changesParameter(String name) {
        return changed.contains(name);
    }

    @Override
    public boolean merges() {
        return true;
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return start(wiring, before);
    }

    @Override
    public RunningStep startInPartition(RunningStep.Wiring wiring, GroupMemory memory) {
        return start(wiring, List.of());
    }

    private RunningStep start(RunningStep.Wiring wiring, List<Update> first) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                if (in() == 1) {
                    applyOnce(first);
                }
                apply(perRecord, record, context.parameters());
                emit(record.current(), record.origin());
            }

            @Override
            protected void flush() {
                if (in() == 0) {
                    applyOnce(first);
                }
                applyOnce(after);
            }

            /** A partition does not compare, so of a record that one call refused, an earlier call may have refused first. */
            @Override
            protected boolean canMerge(Counts counts, @Nullable Object gathered, Conversions trial) {
                boolean hasFirstRecord = in() == 0 && counts.in() > 0;
                return (!hasFirstRecord || first.isEmpty()) && (counts.rejected() == 0 || perRecord.size() == 1);
            }

            private void applyOnce(List<Update> updates) {
                try {
                    apply(updates, new Scope(context.run()), context.parameters());
                } catch (ValueException e) {
                    throw new RecordException(error(RecordOrigin.NONE, e));
                }
            }
        };
    }

    /** All or none: a record that fails changes no parameter. */
    private static void apply(List<Update> updates, Scope scope, ParameterUpdates parameters) {
        @Nullable Object[] prepared = new Object[updates.size()];
        for (int i = 0; i < prepared.length; i++) {
            Update update = updates.get(i);
            try {
                prepared[i] = parameters.prepare(
                        update.slot(), update.kind(), update.argument().single(scope));
            } catch (ValueException e) {
                throw e.at(update.position());
            }
        }
        for (int i = 0; i < prepared.length; i++) {
            Object value = prepared[i];
            if (value != null) {
                parameters.update(updates.get(i).slot(), updates.get(i).kind(), value);
            }
        }
    }
}
