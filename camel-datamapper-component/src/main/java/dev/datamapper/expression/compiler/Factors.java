package dev.datamapper.expression.compiler;

import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import dev.datamapper.value.Currencies;
import dev.datamapper.value.FactorKind;
import dev.datamapper.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a quantity from an exchange rate by how the mapping gets it, since 1.5 may be either. */
final class Factors {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]++|(?<=\\p{Ll})(?=\\p{Lu})");

    /** A rate that speaks of currencies, or a table of rates. A bare {@code Rate} may as well be a share of the amount. */
    private static final Pattern RATE = Pattern.compile(
            "fx.*|.*(?:fx|forex|kurs|koers|cambio|dechange)(?:rates?)?"
                    + "|(?:.*(?:exch|exchange|xchg|conv|conversion|currency|ccy|spot)|mid|closing|x)(?:rates?|factor|taux)|rates");

    private static final Pattern SHARE = Pattern.compile(
            "^(?:tax|vat|mwst|tva|discount|interest|commission|bonus|pct|percent|share|margin|markup|rebate)|(?:pct|percent|percentage)$");

    /** Functions that give their argument's number, or nearly. */
    private static final Set<String> PLAIN_CALLS =
            Set.of("number", "round", "abs", "floor", "ceil", "coalesce", "sum", "count");

    private Factors() {}

    static FactorKind kindOf(Syntax factor) {
        List<Syntax> parts = SyntaxParts.all(factor);
        List<String> names = parts.stream().flatMap(Factors::namesIn).toList();
        // In 1 + Rate and in Tax.Rate, it is a share.
        boolean isShare =
                (factor instanceof Syntax.Calculation sum && sum.operators().matches(".*[-+].*"))
                        || Stream.concat(names.stream(), parts.stream().flatMap(Factors::tableIn))
                                .anyMatch(name -> SHARE.matcher(name.toLowerCase(Locale.ROOT))
                                        .find());
        if (!isShare && names.stream().anyMatch(Factors::namesARate)) {
            return FactorKind.RATE;
        }
        boolean isChosen = parts.stream()
                .anyMatch(part -> part instanceof Syntax.Path path
                        ? path.segments().stream().anyMatch(PathSegment.Filter.class::isInstance)
                        : part instanceof Syntax.Call call
                                && !PLAIN_CALLS.contains(call.name().toLowerCase(Locale.ROOT)));
        if (isChosen) {
            return isShare ? FactorKind.QUANTITY : FactorKind.UNKNOWN;
        }
        return parts.stream().anyMatch(Syntax.Path.class::isInstance) ? FactorKind.QUANTITY : FactorKind.FIXED;
    }

    private static Stream<String> tableIn(Syntax syntax) {
        return syntax instanceof Syntax.Call call
                        && call.name().equalsIgnoreCase("lookup")
                        && !call.arguments().isEmpty()
                        && call.arguments().get(0) instanceof Syntax.Literal table
                ? Stream.of(Values.text(table.value()))
                : Stream.empty();
    }

    private static Stream<String> namesIn(Syntax syntax) {
        if (syntax instanceof Syntax.ParameterName parameter) {
            return Stream.of(parameter.name());
        }
        return syntax instanceof Syntax.Path path
                ? path.segments().stream()
                        .flatMap(segment -> segment instanceof PathSegment.Member member
                                ? Stream.of(member.name())
                                : Stream.empty())
                : Stream.empty();
    }

    /** Such as {@code FxRate} or {@code ToEur}, but not {@code VatRate}. */
    private static boolean namesARate(String name) {
        if (RATE.matcher(name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "")).matches()) {
            return true;
        }
        return Arrays.stream(BETWEEN_WORDS.split(name, -1))
                .map(word -> word.toUpperCase(Locale.ROOT))
                .map(word -> word.length() == "EURUSD".length() ? word.substring("EUR".length()) : word)
                .anyMatch(word -> word.length() == "EUR".length()
                        && !Currencies.isAlsoWord(word)
                        && Currencies.named(word) != null);
    }
}
