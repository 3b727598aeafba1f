package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.syntax.Syntax;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/** Compiles one call of a function that reads the other records of a window. */
final class WindowCallCompiler {
    static final String RUNNING = "running";
    static final String PREVIOUS = "previous";
    static final String NEXT = "next";
    static final String ALLOCATE = "allocate";
    static final Set<String> NAMES = Set.of(RUNNING, PREVIOUS, NEXT, ALLOCATE);

    private final ExpressionCompiler compiler;
    private final CallCompiler calls;
    private final Syntax.Call call;
    private final String name;

    WindowCallCompiler(ExpressionCompiler compiler, CallCompiler calls, Syntax.Call call) {
        this.compiler = compiler;
        this.calls = calls;
        this.call = call;
        this.name = Functions.normalize(call.name());
    }

    CompiledExpression compile(CompileScope frame) {
        WindowSlots slots = frame.window;
        if (slots == null) {
            return compiler.invalid(
                    call.position(),
                    frame.at(0).window == null
                            ? name + " reads other records, so it works only in the fields of a window step"
                            : name + " reads other records, so it cannot stand inside each, [ ] or .( ):"
                                    + " compute it in a window step before");
        }
        if (frame.range == CompileScope.Range.RECORD && (name.equals(NEXT) || name.equals(ALLOCATE))) {
            return compiler.invalid(
                    call.position(),
                    name + " reads later records, so it cannot be an argument of an aggregate, previous, next or"
                            + " allocate: compute it in a window step before");
        }
        compiler.dependence().onFrame(frame);
        return switch (name) {
            case RUNNING -> running(slots, frame);
            case ALLOCATE -> allocate(slots, frame.totalling(null));
            default -> neighbour(slots, frame.totalling(null));
        };
    }

    private CompiledExpression running(WindowSlots slots, CompileScope frame) {
        if (!calls.takes(call, 1, 1, "running(sum(Amount))")) {
            return CompiledExpression.INVALID;
        }
        int before = slots.runningTotals();
        CompiledExpression value = compiler.compile(call.arguments().get(0), frame.running());
        return slots.runningTotals() > before || value.equals(CompiledExpression.INVALID)
                ? value
                : compiler.invalid(
                        call.position(),
                        "running needs an aggregate, as in running(sum(Amount)), running(count()) or running(last(Dept))");
    }

    private CompiledExpression neighbour(WindowSlots slots, CompileScope ofRecord) {
        if (!calls.takes(call, 1, 2, name + "(x[, distance])")) {
            return CompiledExpression.INVALID;
        }
        CompiledExpression value = compiler.compile(call.arguments().get(0), ofRecord);
        int distance =
                call.arguments().size() == 1 ? 1 : distance(call.arguments().get(1));
        WindowSlots.Source source = name.equals(NEXT)
                ? new WindowSlots.Next(value.evaluator(), distance)
                : new WindowSlots.Previous(value.evaluator(), distance);
        return new CompiledExpression(slots.add(source, call.position()), value.outline(), null, value.condition());
    }

    private int distance(Syntax written) {
        if (written instanceof Syntax.Literal literal
                && literal.value() instanceof BigDecimal number
                && number.signum() > 0
                && number.scale() == 0) {
            return number.min(BigDecimal.valueOf(Integer.MAX_VALUE)).intValueExact();
        }
        compiler.problem(
                written.position(),
                "the distance is a whole number from 1, as in " + name + "(Amount, 2); for a value past the ends, write"
                        + " coalesce(" + name + "(Amount), 0)");
        return 1;
    }

    private CompiledExpression allocate(WindowSlots slots, CompileScope ofRecord) {
        if (!calls.takes(call, 3, 3, "allocate(cost, weight, decimals)")) {
            return CompiledExpression.INVALID;
        }
        List<Evaluator> arguments = call.arguments().stream()
                .map(argument -> compiler.number(argument, ofRecord))
                .toList();
        return CompiledExpression.computed(
                slots.add(new WindowSlots.Part(arguments.get(0), arguments.get(1), arguments.get(2)), call.position()));
    }
}
