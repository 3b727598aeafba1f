package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Constant;
import dev.datamapper.expression.function.ScalarFunction;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.value.Values;
import java.util.List;
import java.util.Set;

/** Follows which columns a function reads as numbers, so that all their values can show how the file spells them. */
final class NumberUses {
    private static final Set<String> OF_A_NUMBER =
            Set.of("number", "integer", "round", "round_even", "trunc", "floor", "ceil", "abs", "format", "currency");
    private static final Set<String> OF_NUMBERS = Set.of("least", "greatest", "power");

    private NumberUses() {}

    static void note(ScalarFunction function, List<CompiledExpression> arguments) {
        String name = function.names().get(0);
        if (OF_A_NUMBER.contains(name)) {
            arguments.get(0).outline().readAsNumber();
        } else if (OF_NUMBERS.contains(name)) {
            arguments.forEach(argument -> argument.outline().readAsNumber());
        }
    }

    /** What is known of the result of a function that computes it. */
    static Outline result(ScalarFunction function, List<CompiledExpression> arguments) {
        List<CompiledExpression> passedOn = switch (function.names().get(0)) {
            case "trim", "ltrim", "rtrim", "text", "upper", "null_if" -> arguments.subList(0, 1);
            case "replace" ->
                arguments.stream().skip(1).allMatch(NumberUses::sparesSeparators) ? arguments.subList(0, 1) : List.of();
            case "coalesce" -> arguments;
            case "if", "decode" -> arguments.subList(1, arguments.size());
            default -> List.of();
        };
        List<SourcePath> sources = passedOn.stream()
                .flatMap(argument -> argument.outline().textSources().stream())
                .distinct()
                .toList();
        return sources.isEmpty() ? Outline.computed() : new Outline.Tidied(sources);
    }

    private static boolean sparesSeparators(CompiledExpression argument) {
        return argument.evaluator() instanceof Constant text
                && Values.text(text.value()).chars().noneMatch(c -> c == ',' || c == '.');
    }
}
