package dev.datamapper.expression;

import dev.datamapper.expression.aggregate.Aggregate;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.aggregate.PivotTotal;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.expression.aggregate.ValueTotal;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.Reads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import java.util.Set;

/** Compiles one call of an aggregate: as a total of a group's records, or as a value within one record. */
final class AggregateCompiler {
    private static final Set<String> ADDING_UP = Set.of("sum", "avg", "min", "max");

    private final Compiler compiler;
    private final Aggregate aggregate;
    private final Syntax.Call call;
    private Outline result = Outline.computed();

    AggregateCompiler(Compiler compiler, Aggregate aggregate, Syntax.Call call) {
        this.compiler = compiler;
        this.aggregate = aggregate;
        this.call = call;
    }

    Compiled compile(Frame frame) {
        Totals totals = frame.totals;
        boolean pivot = aggregate.name().equals(Aggregates.PIVOT);
        if (totals == null && call.arguments().size() == (pivot ? 2 : 0)) {
            return compiler.invalid(
                    call.position(),
                    pivot
                            ? "pivot(name, value) works on a group's records; within a record, write pivot(list, name, value)"
                            : "count() counts a group's records; within a record, name a list: count(Lines)");
        }
        if (call.distinct() && (pivot || call.arguments().isEmpty())) {
            return compiler.invalid(call.position(), "'distinct' needs values to compare, as in count(distinct Sku)");
        }
        Dependence dependence = new Dependence();
        Frame own = frame.readingFor(purpose(frame));
        Total total = compiler.watching(dependence, () -> pivot ? pivot(own.totalling(null)) : total(own));
        if (totals == null && dependence.varies(frame) && (addsUp() || call.distinct())) {
            refuseSingleValue(frame);
        }
        boolean fixed = dependence.isFixedForRun(frame);
        if (totals != null && !fixed) {
            compiler.dependence().onFrame(frame);
            return Compiled.of(totals.add(total, dependence.readsDocument()), result);
        }
        if (totals != null) {
            totals.holdsFixedAggregate();
        }
        Evaluator within = total::within;
        boolean condition = aggregate.name().equals("any") || aggregate.name().equals("all");
        return new Compiled(
                fixed && frame.at(0).totals == null ? Operators.oncePerRun(within) : within, result, null, condition);
    }

    private boolean addsUp() {
        return ADDING_UP.contains(aggregate.name());
    }

    private Reads.Purpose purpose(Frame frame) {
        if (aggregate.name().equals(Aggregates.COUNT)) {
            return Reads.Purpose.PRESENCE_TEST;
        } else if (aggregate.name().equals("any") || aggregate.name().equals("all")) {
            return Compiler.purposeOfCondition(call.arguments().get(0));
        }
        return frame.totals == null && addsUp() ? Reads.Purpose.TOTAL : Reads.Purpose.ANY;
    }

    private void refuseSingleValue(Frame frame) {
        Set<SourcePath> ifSingle = SingleValues.conditions(call.arguments().get(0), frame, compiler.declarations());
        if (ifSingle != null) {
            compiler.noteNeedless(new NeedlessAggregate(call.position(), aggregate.name(), ifSingle));
        }
    }

    private Total total(Frame frame) {
        List<Syntax> arguments = call.arguments();
        if (arguments.isEmpty()) {
            return ValueTotal.of(aggregate, new Constant(true));
        }
        Compiled values = compiler.compile(arguments.get(0), frame.totalling(null));
        if (aggregate.givesElements()) {
            result = values.outline();
        }
        // Whether an XML element is empty, or equal to another, depends on more than the paths that are read of it.
        Evaluator evaluator =
                aggregate.name().equals(Aggregates.COUNT) && !call.distinct() ? values.evaluator() : values.whole();
        // A separator is computed with the result, when a group's records are gone.
        Evaluator option = arguments.size() > 1 ? compiler.value(arguments.get(1), frame) : new Constant(null);
        boolean countsTruths = aggregate.name().equals(Aggregates.COUNT) && values.condition() && !call.distinct();
        return new ValueTotal(
                countsTruths ? Aggregates.COUNT_WHERE_TRUE : aggregate, evaluator, option, call.distinct());
    }

    private Total pivot(Frame frame) {
        List<Syntax> arguments = call.arguments();
        Compiled list = arguments.size() == 3 ? compiler.compile(arguments.get(0), frame) : null;
        Frame each = list == null ? frame : frame.forElementsOf(list);
        return new PivotTotal(
                list == null ? null : list.evaluator(),
                compiler.value(arguments.get(arguments.size() - 2), each),
                compiler.value(arguments.get(arguments.size() - 1), each));
    }
}
