package dev.datamapper.expression.compiler;

import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Descendants;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.OriginValues;
import dev.datamapper.expression.PathSteps;
import dev.datamapper.expression.RememberedFunction;
import dev.datamapper.expression.aggregate.Aggregate;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.function.CallSite;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.function.ScalarFunction;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles calls of functions, aggregates and named expressions. */
final class CallCompiler {
    private final ExpressionCompiler compiler;
    private final Map<String, Boolean> cycles = new HashMap<>();

    CallCompiler(ExpressionCompiler compiler) {
        this.compiler = compiler;
    }

    CompiledExpression compile(Syntax.Call call, CompileScope frame) {
        Declarations declarations = compiler.declarations();
        String name = Functions.normalize(call.name());
        Optional<Aggregate> aggregate = Aggregates.find(name);
        if (aggregate.isPresent()) {
            return takes(
                            call,
                            aggregate.get().minArguments(),
                            aggregate.get().maxArguments(),
                            aggregate.get().documentation().signature())
                    ? new AggregateCompiler(compiler, aggregate.get(), call).compile(frame)
                    : CompiledExpression.INVALID;
        }
        if (call.distinct()) {
            return compiler.invalid(call.position(), "only an aggregate takes 'distinct'");
        }
        NamedExpression definition = declarations.definitions().get(name);
        if (definition != null) {
            return expand(definition, call, frame);
        } else if (name.equals(Functions.normalize(FunctionCatalog.SORT_BY))) {
            return sortBy(call, frame);
        } else if (name.equals(FunctionCatalog.LOOKUP)) {
            return lookup(call, frame);
        }
        return declarations
                .functions()
                .find(name)
                .map(function -> scalar(function, call, frame))
                .orElseGet(() -> specialForm(call, name, frame));
    }

    /** Those that give way to a function of the same name. */
    private CompiledExpression specialForm(Syntax.Call call, String name, CompileScope frame) {
        if (WindowCallCompiler.NAMES.contains(name)) {
            return new WindowCallCompiler(compiler, this, call).compile(frame);
        } else if (name.equals(FunctionCatalog.DESCENDANTS)) {
            return descendants(call, frame);
        }
        return name.equals(FunctionCatalog.TITLE) || name.equals(FunctionCatalog.CELL)
                ? aboveTheHeader(call, name, frame)
                : unknown(call, frame);
    }

    private CompiledExpression scalar(ScalarFunction function, Syntax.Call call, CompileScope frame) {
        List<CompiledExpression> arguments = new ArrayList<>();
        for (Syntax argument : call.arguments()) {
            PathReads.Purpose purpose = purpose(function, arguments.size(), argument);
            arguments.add(compiler.compile(argument, frame.readingFor(purpose)));
        }
        if (!takes(
                call,
                function.minArguments(),
                function.maxArguments(),
                function.documentation().signature())) {
            return CompiledExpression.INVALID;
        }
        if (!Functions.isRepeatable(function)) {
            compiler.dependence().onChance();
        }
        if (function.names().contains("currency")) {
            compiler.dependence().onCurrency();
        }
        boolean passesThrough = function.yields() == ScalarFunction.Yield.ARGUMENTS;
        List<Evaluator> evaluators = arguments.stream()
                .map(passesThrough ? CompiledExpression::evaluator : CompiledExpression::whole)
                .toList();
        Evaluator evaluator = function.binder().apply(new Site(call, evaluators, compiler));
        NumberUses.note(function, arguments);
        if (passesThrough) {
            return CompiledExpression.of(
                    evaluator,
                    Outline.anyOf(
                            arguments.stream().map(CompiledExpression::outline).toList()));
        }
        return function.yields() == ScalarFunction.Yield.CONDITION
                ? CompiledExpression.condition(evaluator)
                : CompiledExpression.of(evaluator, NumberUses.result(function, arguments));
    }

    private static PathReads.Purpose purpose(ScalarFunction function, int index, Syntax argument) {
        return switch (function.names().get(0)) {
            case "coalesce", "is_null", "is_empty" -> PathReads.Purpose.PRESENCE_TEST;
            case "if" -> index == 0 ? ExpressionCompiler.purposeOfCondition(argument) : PathReads.Purpose.ANY;
            default -> PathReads.Purpose.ANY;
        };
    }

    private CompiledExpression aboveTheHeader(Syntax.Call call, String name, CompileScope frame) {
        String example = name.equals(FunctionCatalog.TITLE) ? "title('Account')" : "cell('B2')";
        if (!takes(call, 1, 1, example)) {
            return CompiledExpression.INVALID;
        }
        CompileScope record = frame.at(0);
        if (record.current == null) {
            return compiler.invalid(call.position(), "there is no table here for " + name + " to read");
        }
        if (record.totals == null) {
            // Each sheet has titles of its own.
            compiler.dependence().onFrame(record);
        }
        boolean optional = frame.usage != PathUsage.NEEDED || frame.reads.testsPresence();
        Evaluator value = null;
        if (call.arguments().get(0) instanceof Syntax.Literal literal && literal.value() instanceof String text) {
            if (name.equals(FunctionCatalog.TITLE)) {
                frame.reads.addNamed(text);
                value = OriginValues.title(text, optional);
            } else {
                value = OriginValues.cell(text, optional);
            }
        }
        return value != null
                ? CompiledExpression.computed(value)
                : compiler.invalid(call.position(), name + " takes a text in quotes, as in " + example);
    }

    private CompiledExpression expand(NamedExpression definition, Syntax.Call call, CompileScope frame) {
        int count = definition.parameters().size();
        if (!takes(call, count, count, definition.name() + "(" + String.join(", ", definition.parameters()) + ")")) {
            return CompiledExpression.INVALID;
        }
        if (callsItself(definition)) {
            return CompiledExpression.INVALID;
        }
        Map<String, CompileScope.Argument> arguments = new HashMap<>();
        for (int i = 0; i < count; i++) {
            arguments.put(
                    definition.parameters().get(i),
                    new CompileScope.Argument(call.arguments().get(i), frame.depth, frame.arguments));
        }
        return compiler.compile(definition.body(), frame.binding(arguments));
    }

    /** Finds the faults of the named expressions that nothing calls. */
    void checkUncalled(CompileScope anywhere) {
        for (NamedExpression definition : compiler.declarations().definitions().values()) {
            if (!cycles.containsKey(definition.name())) {
                List<Syntax> unknown =
                        Collections.nCopies(definition.parameters().size(), new Syntax.Invalid(definition.position()));
                expand(definition, new Syntax.Call(definition.position(), definition.name(), false, unknown), anywhere);
            }
        }
    }

    private boolean callsItself(NamedExpression definition) {
        return cycles.computeIfAbsent(definition.name(), unused -> {
            Optional<List<String>> cycle =
                    DefinitionCycles.through(definition, compiler.declarations().definitions());
            cycle.ifPresent(names -> compiler.problem(
                    definition.position(), "the definitions form a cycle: " + String.join(" -> ", names)));
            return cycle.isPresent();
        });
    }

    private CompiledExpression descendants(Syntax.Call call, CompileScope frame) {
        if (!takes(call, 1, 1, "descendants(Parts)")) {
            return CompiledExpression.INVALID;
        }
        Syntax top = call.arguments().get(0);
        List<FieldAccess> names = new ArrayList<>();
        for (PathSegment segment : top instanceof Syntax.Path path ? path.segments() : List.<PathSegment>of()) {
            if (segment instanceof PathSegment.Member member) {
                names.add(new FieldAccess(member.resolve(compiler.declarations().namespaces())));
            } else {
                names.clear();
            }
        }
        boolean isArgument = top instanceof Syntax.Path path
                && path.isPlain()
                && names.size() == 1
                && frame.arguments.containsKey(names.get(0).name().written());
        if (names.isEmpty() || isArgument) {
            return compiler.invalid(
                    top.position(),
                    "descendants takes a path that ends with the name of the nested list, as in descendants(Parts); a filter goes after it: descendants(Parts)[Qty > 1]");
        }
        return CompiledExpression.computed(RememberedFunction.of(new Descendants(names), compiler.value(top, frame)));
    }

    private CompiledExpression sortBy(Syntax.Call call, CompileScope frame) {
        if (!takes(call, 2, 2, "sort_by(list, expression)")) {
            return CompiledExpression.INVALID;
        }
        CompiledExpression list = compiler.compile(call.arguments().get(0), frame);
        ExpressionDependencies dependence = new ExpressionDependencies();
        Evaluator order = compiler.watching(
                dependence, () -> compiler.number(call.arguments().get(1), frame.forElementsOf(list)));
        return list.evaluatedBy(
                PathSteps.follow(list.evaluator(), Operators.sortBy(order), dependence.isRepeatable(frame)));
    }

    private CompiledExpression lookup(Syntax.Call call, CompileScope frame) {
        if (!takes(call, 2, Integer.MAX_VALUE, "lookup(name, key, ...)")) {
            return CompiledExpression.INVALID;
        }
        Syntax first = call.arguments().get(0);
        Evaluator[] keys = compiler.values(
                        call.arguments().subList(1, call.arguments().size()), frame)
                .toArray(new Evaluator[0]);
        Evaluator name = compiler.compile(first, frame).evaluator();
        if (name.equals(CompiledExpression.INVALID.evaluator())) {
            return CompiledExpression.INVALID;
        }
        if (name instanceof Constant constant && Values.isText(constant.value())) {
            return lookup(Values.text(constant.value()), keys, call, frame);
        }
        return compiler.invalid(first.position(), "name the lookup in quotes, as in lookup('countries', Code)");
    }

    private CompiledExpression lookup(String name, Evaluator[] keys, Syntax.Call call, CompileScope frame) {
        Map<String, LookupTable> lookups = compiler.declarations().lookups();
        LookupTable table = lookups.get(name);
        if (table == null) {
            return compiler.invalid(
                    call.arguments().get(0).position(),
                    "unknown lookup " + Wording.quote(name) + Wording.alternatives(name, lookups.keySet()));
        }
        if (table.keyCount() != keys.length) {
            return compiler.invalid(
                    call.position(),
                    "the key of lookup " + Wording.quote(name) + " has " + plural(table.keyCount(), "part") + ", not "
                            + keys.length);
        }
        frame.reads.addLookup(name);
        return CompiledExpression.of(
                scope -> {
                    @Nullable Object[] key = new Object[keys.length];
                    for (int i = 0; i < key.length; i++) {
                        key[i] = keys[i].single(scope);
                    }
                    return table.find(key, scope.run());
                },
                table.rows());
    }

    private CompiledExpression unknown(Syntax.Call call, CompileScope frame) {
        if (Functions.normalize(call.name()).matches("set(max|min|count)?variable")) {
            return compiler.invalid(
                    call.position(), call.name() + " is allowed only as a call of its own in an update step");
        }
        compiler.values(call.arguments(), frame.totalling(null));
        Declarations declarations = compiler.declarations();
        List<String> known = new ArrayList<>(FunctionCatalog.names(declarations.functions()));
        declarations.definitions().values().forEach(definition -> known.add(definition.name()));
        return compiler.invalid(
                call.position(),
                "unknown function " + Wording.quote(call.name()) + Wording.didYouMean(call.name(), known));
    }

    boolean takes(Syntax.Call call, int min, int max, String signature) {
        int count = call.arguments().size();
        if (count >= min && count <= max) {
            return true;
        }
        String expected = min == max
                ? plural(min, "argument")
                : max == Integer.MAX_VALUE
                        ? "at least " + plural(min, "argument")
                        : min + " to " + plural(max, "argument");
        compiler.problem(call.position(), call.name() + " takes " + expected + ", not " + count + ": " + signature);
        return false;
    }

    private static String plural(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private record Site(Syntax.Call call, List<Evaluator> arguments, ExpressionCompiler compiler) implements CallSite {
        @Override
        public CompileSettings settings() {
            return compiler.declarations().settings();
        }

        @Override
        public void problem(int argument, String message) {
            compiler.problem(
                    argument >= 0 && argument < arguments.size()
                            ? call.arguments().get(argument).position()
                            : call.position(),
                    message);
        }
    }
}
