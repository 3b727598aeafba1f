package dev.datamapper.expression.compiler;

import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import dev.datamapper.problem.Position;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An aggregate within one record that has only one value to work on, as in {@code Salary / sum(Salary)}. Whoever wrote it
 * meant the values of all records.
 *
 * @param ifSingle the source paths that must be one value for that to be so
 */
public record NeedlessAggregate(Position position, String name, Set<SourcePath> ifSingle) {
    /** An operator takes one value, so a path that is its operand leaves only one to an aggregate beside it. */
    static List<NeedlessAggregate> besideTheirArgument(Syntax syntax) {
        if (!(syntax instanceof Syntax.Calculation || syntax instanceof Syntax.Comparison)) {
            return List.of();
        }
        Set<List<String>> operands =
                operands(syntax, false).map(NeedlessAggregate::names).collect(Collectors.toSet());
        return operands(syntax, true)
                .filter(Syntax.Call.class::isInstance)
                .map(Syntax.Call.class::cast)
                .filter(call -> addsUp(call) && call.arguments().size() == 1)
                .filter(call -> {
                    List<String> argument = names(call.arguments().get(0));
                    return !argument.isEmpty() && operands.contains(argument);
                })
                .map(call -> new NeedlessAggregate(call.position(), Functions.normalize(call.name()), Set.of()))
                .toList();
    }

    private static Stream<Syntax> operands(Syntax operation, boolean intoCalls) {
        return SyntaxParts.of(operation).stream()
                .flatMap(part -> part instanceof Syntax.Calculation
                                || (intoCalls && part instanceof Syntax.Call call && passesOn(call))
                        ? operands(part, intoCalls)
                        : Stream.of(part));
    }

    /** As around a divisor that may be zero. Other calls may read their arguments from each element of a list. */
    private static boolean passesOn(Syntax.Call call) {
        return Set.of("nullif", "coalesce", "abs", "round").contains(Functions.normalize(call.name()));
    }

    private static boolean addsUp(Syntax.Call call) {
        return AggregateCompiler.ADDING_UP.contains(Functions.normalize(call.name()));
    }

    /** None for anything but a plain path. */
    private static List<String> names(Syntax syntax) {
        return syntax instanceof Syntax.Path path && path.isPlain()
                ? path.leadingNames().stream().map(PathSegment.Member::name).toList()
                : List.of();
    }

    public String reason() {
        return name
                + " has only one value here: it works within each record, except as the outermost aggregate of a group or window step."
                + " Use window in place of set to give each record the " + name
                + " over all of them, or group for one record of totals;"
                + " or name a list, as in " + name + "(Lines.Amount) or " + name + "($document.Amount)";
    }
}
