package dev.datamapper.cli.studio.draft;

import dev.datamapper.tooling.MappingLanguage;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * A field of {@code window} that is one of the usual calls around an expression.
 *
 * @param pattern one of {@link #PATTERNS}
 */
public record WindowField(String pattern, String argument) {
    /** Each has its argument in place of x. The last is no call at all. */
    public static final List<String> PATTERNS = List.of(
            "running(sum(x))",
            "running(last(x))",
            "running(count(x))",
            "sum(x)",
            "count(x)",
            "min(x)",
            "max(x)",
            "avg(x)",
            "previous(x)",
            "next(x)",
            "x");

    public static WindowField of(String expression) {
        String calls = "x";
        String argument = expression.strip();
        WindowField found = new WindowField(calls, argument);
        for (Optional<String> call = callOf(argument); call.isPresent(); call = callOf(argument)) {
            calls = apply(calls, call.get() + "(x)");
            argument = argument.substring(argument.indexOf('(') + 1, argument.length() - 1)
                    .strip();
            found = PATTERNS.contains(calls) ? new WindowField(calls, argument) : found;
        }
        return found;
    }

    /** The expression with other calls around its argument. */
    public String under(String otherPattern) {
        return apply(otherPattern, argument);
    }

    private static Optional<String> callOf(String expression) {
        return MappingLanguage.soleCall(expression).filter(unused -> expression.matches("(?s)\\w.*\\)"));
    }

    private static String apply(String pattern, String argument) {
        return pattern.replaceFirst("\\bx\\b", Matcher.quoteReplacement(argument));
    }
}
