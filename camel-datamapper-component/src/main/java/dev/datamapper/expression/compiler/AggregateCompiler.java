package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.PathSteps;
import dev.datamapper.expression.RunConstant;
import dev.datamapper.expression.aggregate.Aggregate;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.aggregate.PivotTotal;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.expression.aggregate.ValueTotal;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Compiles one call of an aggregate: as a total of a group's records, or as a value within one record. */
final class AggregateCompiler {
    static final Set<String> ADDING_UP = Set.of("sum", "avg", "min", "max");

    private final ExpressionCompiler compiler;
    private final Aggregate aggregate;
    private final Syntax.Call call;
    private Outline result = Outline.computed();

    /** Whether the arguments after the first give the same for the same list, whichever record is current. */
    private boolean repeatable = true;

    private boolean separatorVaries;

    AggregateCompiler(ExpressionCompiler compiler, Aggregate aggregate, Syntax.Call call) {
        this.compiler = compiler;
        this.aggregate = aggregate;
        this.call = call;
    }

    CompiledExpression compile(CompileScope frame) {
        GroupSlots totals = frame.totals;
        boolean pivot = aggregate.name().equals(Aggregates.PIVOT);
        if (!frame.aggregatesRecords() && call.arguments().size() == (pivot ? 2 : 0)) {
            return compiler.invalid(
                    call.position(),
                    pivot
                            ? "pivot(name, value) works on a group's records, or a window's; within a record, write pivot(list, name, value)"
                            : "count() counts a group's records, or a window's; within a record, name a list: count(Lines)");
        }
        if (call.distinct() && (pivot || call.arguments().isEmpty())) {
            return compiler.invalid(call.position(), "'distinct' needs values to compare, as in count(distinct Sku)");
        }
        ExpressionDependencies dependence = new ExpressionDependencies();
        CompileScope own = frame.readingFor(purpose(frame));
        Total total = compiler.watching(dependence, () -> pivot ? pivot(own.totalling(null)) : total(own));
        if (!frame.aggregatesRecords() && dependence.varies(frame) && (addsUp() || call.distinct())) {
            refuseSingleValue(frame);
        }
        boolean fixed = dependence.isFixedForRun(frame);
        if (frame.range == CompileScope.Range.SO_FAR || (frame.range == CompileScope.Range.ALL && !fixed)) {
            return inWindow(narrowed(total), frame);
        }
        if (totals != null && !fixed) {
            compiler.dependence().onFrame(frame);
            return CompiledExpression.of(totals.add(narrowed(total), dependence.readsDocument()), result);
        }
        if (totals != null) {
            totals.holdsFixedAggregate();
        }
        Evaluator within = within(total);
        boolean condition = aggregate.name().equals("any") || aggregate.name().equals("all");
        return new CompiledExpression(
                fixed && frame.at(0).totals == null ? new RunConstant(within, dependence.readsDocument()) : within,
                result,
                null,
                condition);
    }

    private CompiledExpression inWindow(Total total, CompileScope frame) {
        boolean running = frame.range == CompileScope.Range.SO_FAR;
        if (separatorVaries) {
            return compiler.invalid(
                    call.position(), "the separator of a join over a window's records cannot depend on them");
        }
        compiler.dependence().onFrame(frame);
        WindowSlots.Source source = running ? new WindowSlots.Running(total) : new WindowSlots.Whole(total);
        return CompiledExpression.of(Objects.requireNonNull(frame.window).add(source, call.position()), result);
    }

    /** The aggregate over a list within one record. */
    private Evaluator within(Total total) {
        if (total instanceof ValueTotal over) {
            return PathSteps.follow(over.values(), over::resultOf, repeatable);
        } else if (total instanceof PivotTotal pivot && pivot.list() != null) {
            return PathSteps.follow(
                    pivot.list(),
                    (found, scope) -> pivot.ofContribution(pivot.contributionOf(found, scope), scope),
                    repeatable);
        }
        return total::within;
    }

    /** A plain name is nearly always a column, which is spared the test for a long list. */
    private Total narrowed(Total total) {
        return total instanceof ValueTotal over && !call.arguments().isEmpty() && !isPlainName()
                ? over.condensingLongLists()
                : total;
    }

    private boolean isPlainName() {
        return call.arguments().get(0) instanceof Syntax.Path path
                && path.start() == null
                && path.segments().size() == 1;
    }

    private Evaluator laterArgument(Syntax argument, CompileScope own, CompileScope ofCall) {
        ExpressionDependencies dependence = new ExpressionDependencies();
        Evaluator value = compiler.watching(dependence, () -> compiler.value(argument, own));
        repeatable &= dependence.isRepeatable(ofCall);
        separatorVaries |= !aggregate.name().equals(Aggregates.PIVOT) && dependence.varies(ofCall);
        return value;
    }

    private boolean addsUp() {
        return ADDING_UP.contains(aggregate.name());
    }

    private PathReads.Purpose purpose(CompileScope frame) {
        if (aggregate.name().equals(Aggregates.COUNT)) {
            return PathReads.Purpose.PRESENCE_TEST;
        } else if (aggregate.name().equals("any") || aggregate.name().equals("all")) {
            return ExpressionCompiler.purposeOfCondition(call.arguments().get(0));
        }
        return !frame.aggregatesRecords() && addsUp() ? PathReads.Purpose.TOTAL : PathReads.Purpose.ANY;
    }

    private void refuseSingleValue(CompileScope frame) {
        Set<SourcePath> ifSingle = SingleValueCheck.conditions(call.arguments().get(0), frame, compiler.declarations());
        if (ifSingle != null) {
            compiler.noteNeedless(new NeedlessAggregate(call.position(), aggregate.name(), ifSingle));
        }
    }

    private Total total(CompileScope frame) {
        List<Syntax> arguments = call.arguments();
        if (arguments.isEmpty()) {
            return ValueTotal.of(aggregate, new Constant(true));
        }
        CompiledExpression values = compiler.compile(arguments.get(0), frame.totalling(null));
        if (addsUp()) {
            values.outline().readAsNumber();
        }
        if (aggregate.givesElements()) {
            result = values.outline();
        }
        // Whether an XML element is empty, or equal to another, depends on more than the paths that are read of it.
        Evaluator evaluator =
                aggregate.name().equals(Aggregates.COUNT) && !call.distinct() ? values.evaluator() : values.whole();
        // A separator is computed with the result, when a group's records are gone.
        Evaluator option = arguments.size() > 1 ? laterArgument(arguments.get(1), frame, frame) : new Constant(null);
        boolean countsTruths = aggregate.name().equals(Aggregates.COUNT) && values.condition() && !call.distinct();
        return new ValueTotal(
                countsTruths ? Aggregates.COUNT_WHERE_TRUE : aggregate, evaluator, option, call.distinct());
    }

    private Total pivot(CompileScope frame) {
        List<Syntax> arguments = call.arguments();
        CompiledExpression list = arguments.size() == 3 ? compiler.compile(arguments.get(0), frame) : null;
        CompileScope each = list == null ? frame : frame.forElementsOf(list);
        return new PivotTotal(
                list == null ? null : list.evaluator(),
                laterArgument(arguments.get(arguments.size() - 2), each, frame),
                laterArgument(arguments.get(arguments.size() - 1), each, frame));
    }
}
