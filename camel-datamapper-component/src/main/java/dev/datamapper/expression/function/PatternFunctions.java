package dev.datamapper.expression.function;

import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.util.function.BiConsumer;

/** Functions of regular expressions, in RE2 syntax. */
final class PatternFunctions {
    private PatternFunctions() {}

    static FunctionFamily family() {
        FunctionFamily family = new FunctionFamily("Patterns");
        family.define("matches(s, regex)", "Whether the whole text matches.")
                .example("matches('AB-12', '[A-Z]+-\\d+')", "true")
                .yields(ScalarFunction.Yield.CONDITION)
                .binds(PatternFunctions::matches);
        family.define(
                        "extract(s, regex[, group])",
                        "A group of the first match, by number or name; null when nothing matches. By default group 1,"
                                + " or the whole match if there is no group.")
                .textExample("extract('Order 1042 of 7', '(\\d+) of')", "1042")
                .binds(PatternFunctions::extract);
        family.define(
                        "replace_regex(s, regex, new)",
                        "With every match replaced. In `new`, `$1` and `${name}` are groups and `\\$` is a dollar sign.")
                .textExample("replace_regex('Doe, Jane', '(\\w+), (\\w+)', '$2 $1')", "Jane Doe")
                .binds(PatternFunctions::replace);
        return family;
    }

    private static FunctionFamily.Body matches(Arguments arguments) {
        Arguments.Argument<Regex> pattern = arguments.compiled(1, Regex::new);
        return (value, scope) -> {
            Regex regex = pattern.in(scope);
            return regex == null ? null : regex.matches(Values.text(value));
        };
    }

    private static FunctionFamily.Body extract(Arguments arguments) {
        Arguments.Argument<Regex> pattern = regex(arguments, Regex::group);
        Evaluator group = arguments.get(2, null);
        return (value, scope) -> {
            Regex regex = pattern.in(scope);
            String found = regex == null
                    ? null
                    : regex.extract(Values.text(value), regex.group(Values.text(group.single(scope))));
            return found == null ? null : SpeltText.like(found, value);
        };
    }

    private static FunctionFamily.Body replace(Arguments arguments) {
        Arguments.Argument<Regex> pattern = regex(arguments, Regex::replacement);
        Evaluator newText = arguments.get(2);
        return (value, scope) -> {
            Regex regex = pattern.in(scope);
            if (regex == null) {
                return null;
            }
            String replacement = Values.text(newText.single(scope));
            String result = regex.replace(Values.text(value), regex.replacement(replacement), scope.limits());
            return TextFunctions.replaced(result, value, replacement);
        };
    }

    /** The regex. If it and the third argument are literals, the groups that the latter names are checked on loading. */
    private static Arguments.Argument<Regex> regex(Arguments arguments, BiConsumer<Regex, String> check) {
        return arguments.compiled(1, text -> {
            Regex regex = new Regex(text);
            if (arguments.get(1) instanceof Constant && arguments.get(2, null) instanceof Constant third) {
                check.accept(regex, Values.text(third.value()));
            }
            return regex;
        });
    }
}
