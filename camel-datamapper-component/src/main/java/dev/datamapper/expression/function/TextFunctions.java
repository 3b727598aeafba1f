package dev.datamapper.expression.function;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.RememberedFunction;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Characters;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Functions of text. Positions and lengths count code points, and results keep the spelling of their source. */
final class TextFunctions {
    private TextFunctions() {}

    static FunctionFamily family() {
        FunctionFamily family = new FunctionFamily("Text");
        defineChanges(family);
        defineParts(family);
        defineSearches(family);
        return family;
    }

    private static void defineChanges(FunctionFamily family) {
        family.define("upper(s)", "In capital letters.")
                .textExample("upper('Straße')", "STRASSE")
                .computes(changing(text -> text.toUpperCase(Locale.ROOT)));
        family.define("lower(s)", "In small letters.")
                .textExample("lower('ID')", "id")
                .computes(changing(text -> text.toLowerCase(Locale.ROOT)));
        family.define("trim(s)", "Without spaces of any kind at either end.")
                .textExample("trim('  a b ')", "a b")
                .computes(changing(Characters::trim));
        family.define("ltrim(s)", "Without spaces at its start.")
                .textExample("ltrim(' a ')", "a ")
                .computes(changing(text -> text.substring(Characters.contentStart(text))));
        family.define("rtrim(s)", "Without spaces at its end.")
                .textExample("rtrim(' a ')", " a")
                .computes(changing(text -> text.substring(0, Characters.contentEnd(text))));
        family.define(
                        "unaccent(s)",
                        "Latin and Greek letters without their accents; `ß`, `æ` and `ø` as plain letters.")
                .textExample("unaccent('Łódź, São Tomé')", "Lodz, Sao Tome")
                .computes(changing(Accents::remove));
        family.define("concat(a, …)", "The arguments joined; null counts as `''`.")
                .textExample("concat('A-', null, 7)", "A-7")
                .evaluates(arguments -> Operators.concatenation(List.of(arguments.all())));
        family.define("replace(s, old, new)", "With every `old` replaced by `new`.")
                .textExample("replace('555-01-23', '-', '')", "5550123")
                .binds(TextFunctions::replace);
        family.define(
                        "lpad(s, n[, c])",
                        "Filled at its start to `n` characters with spaces or `c`. Longer text stays whole.")
                .textExample("lpad(42, 5, '0')", "00042")
                .binds(arguments -> pad(arguments, true));
        family.define(
                        "rpad(s, n[, c])",
                        "Filled at its end to `n` characters with spaces or `c`. Longer text stays whole.")
                .textExample("rpad('ab', 4, '.')", "ab..")
                .binds(arguments -> pad(arguments, false));
        family.define("chr(n)", "The character with this Unicode number.")
                .textExample("chr(8364)", "€")
                .computes(TextFunctions::character);
    }

    private static void defineParts(FunctionFamily family) {
        family.define(
                        "substring(s, start[, length])",
                        "The part from `start` on. A negative `start` counts from the end, and 0 is taken as 1.")
                .alias("substr")
                .textExample("substring('SO-1042', 4, 2)", "10")
                .textExample("substring('SO-1042', -2)", "42")
                .binds(TextFunctions::substring);
        family.define("mask(s[, n])", "With a star for each character but the last `n`, four by default.")
                .textExample("mask('123456789', 4)", "*****6789")
                .binds(TextFunctions::mask);
        family.define("left(s, n)", "The first `n` characters.")
                .textExample("left('SO-1042', 2)", "SO")
                .binds(arguments -> end(arguments, true));
        family.define("right(s, n)", "The last `n` characters.")
                .textExample("right('SO-1042', 4)", "1042")
                .binds(arguments -> end(arguments, false));
        family.define(
                        "split(s, separator)",
                        "The list of parts between separators. An empty separator gives the characters.")
                .example("split('a,,b', ',')", "[\"a\",\"\",\"b\"]")
                .evaluates(arguments -> RememberedFunction.of(TextFunctions::split, arguments.all()));
    }

    private static FunctionFamily.Body mask(Arguments arguments) {
        Arguments.Argument<Integer> shown = arguments.integer(1, 4);
        return (value, scope) -> {
            String text = Values.text(value);
            int hidden = Math.max(
                    0,
                    text.codePointCount(0, text.length())
                            - Math.max(0, Objects.requireNonNullElse(shown.in(scope), 0)));
            return "*".repeat(hidden) + text.substring(text.offsetByCodePoints(0, hidden));
        };
    }

    private static void defineSearches(FunctionFamily family) {
        family.define("length(s)", "The number of characters.")
                .example("length('naïve')", "5")
                .computes((value, scope) -> BigDecimal.valueOf(length(Values.text(value))));
        family.define("contains(s, t)", "Whether `t` occurs in `s`.")
                .example("contains('overtime', 'time')", "true")
                .yields(ScalarFunction.Yield.CONDITION)
                .binds(arguments -> testing(arguments, String::contains));
        family.define("starts_with(s, t)", "Whether `s` starts with `t`.")
                .example("starts_with('SO-1042', 'SO-')", "true")
                .yields(ScalarFunction.Yield.CONDITION)
                .binds(arguments -> testing(arguments, String::startsWith));
        family.define("ends_with(s, t)", "Whether `s` ends with `t`.")
                .example("ends_with('pay.csv', '.xml')", "false")
                .yields(ScalarFunction.Yield.CONDITION)
                .binds(arguments -> testing(arguments, String::endsWith));
        family.define("index_of(s, t)", "The position of the first `t` in `s`; 0 when there is none.")
                .example("index_of('a@b.org', '@')", "2")
                .binds(TextFunctions::indexOf);
    }

    private static FunctionFamily.Body changing(UnaryOperator<String> change) {
        return (value, scope) -> {
            String changed = change.apply(Values.text(value));
            scope.limits().checkTextLength(changed.length());
            return SpeltText.like(changed, value);
        };
    }

    private static FunctionFamily.Body testing(Arguments arguments, BiPredicate<String, String> test) {
        Arguments.Argument<String> part = arguments.text(1);
        return (value, scope) -> {
            String wanted = part.in(scope);
            return wanted == null ? null : test.test(Values.text(value), wanted);
        };
    }

    private static FunctionFamily.Body indexOf(Arguments arguments) {
        Arguments.Argument<String> part = arguments.text(1);
        return (value, scope) -> {
            String wanted = part.in(scope);
            if (wanted == null) {
                return null;
            }
            String text = Values.text(value);
            int index = text.indexOf(wanted);
            return BigDecimal.valueOf(index < 0 ? 0 : text.codePointCount(0, index) + 1L);
        };
    }

    private static FunctionFamily.Body replace(Arguments arguments) {
        Evaluator oldText = arguments.get(1);
        Evaluator newText = arguments.get(2);
        return (value, scope) -> {
            String text = Values.text(value);
            String old = Values.text(oldText.single(scope));
            String replacement = Values.text(newText.single(scope));
            if (old.isEmpty()) {
                return SpeltText.like(text, value);
            }
            long length = text.length();
            int growth = replacement.length() - old.length();
            for (int at = growth > 0 ? text.indexOf(old) : -1; at >= 0; at = text.indexOf(old, at + old.length())) {
                length += growth;
            }
            scope.limits().checkTextLength(length);
            return replaced(text.replace(old, replacement), value, replacement);
        };
    }

    /** A mapping that puts in points or commas of its own has respelt the text: its source's locale no longer applies. */
    static Object replaced(String result, Object source, String replacement) {
        return replacement.indexOf('.') >= 0 || replacement.indexOf(',') >= 0 ? result : SpeltText.like(result, source);
    }

    private static FunctionFamily.Body pad(Arguments arguments, boolean atStart) {
        Arguments.Argument<Integer> width = arguments.integer(1, 0);
        Evaluator filling = arguments.get(2, " ");
        return (value, scope) -> {
            Integer wanted = width.in(scope);
            if (wanted == null) {
                return null;
            }
            String text = Values.text(value);
            String fill = Values.text(filling.single(scope));
            if (fill.isEmpty()) {
                throw new ValueException("the text to pad with is empty");
            }
            int missing = Math.max(wanted, length(text)) - length(text);
            scope.limits().checkTextLength((long) text.length() + missing);
            String padding = fill.repeat(missing / length(fill)) + slice(fill, 0, missing % length(fill));
            return SpeltText.like(atStart ? padding + text : text + padding, value);
        };
    }

    private static @Nullable Object character(Object value, Scope scope) {
        BigDecimal number = scope.conversions().integer(value);
        if (number == null) {
            return null;
        }
        int code = number.precision() < 10 ? number.intValue() : -1;
        if (!Character.isValidCodePoint(code) || Character.getType(code) == Character.SURROGATE) {
            throw new ValueException(Values.describe(value) + " is not the number of a Unicode character");
        }
        return Character.toString(code);
    }

    private static FunctionFamily.Body substring(Arguments arguments) {
        Arguments.Argument<Integer> start = arguments.integer(1, 1);
        Arguments.Argument<Integer> length = arguments.integer(2, Integer.MAX_VALUE);
        return (value, scope) -> {
            Integer position = start.in(scope);
            Integer count = length.in(scope);
            if (position == null || count == null) {
                return null;
            }
            String text = Values.text(value);
            long from = position < 0 ? (long) length(text) + position : Math.max(0, position - 1);
            return SpeltText.like(slice(text, from, from + count), value);
        };
    }

    private static FunctionFamily.Body end(Arguments arguments, boolean atStart) {
        Arguments.Argument<Integer> length = arguments.integer(1, 0);
        return (value, scope) -> {
            Integer count = length.in(scope);
            if (count == null) {
                return null;
            }
            String text = Values.text(value);
            long from = atStart ? 0 : (long) length(text) - count;
            return SpeltText.like(slice(text, from, from + count), value);
        };
    }

    private static @Nullable Object split(@Nullable Object[] arguments, Scope scope) {
        Object value = Values.single(arguments[0]);
        if (value == null) {
            return null;
        }
        String text = Values.text(value);
        String separator = Values.text(Values.single(arguments[1]));
        List<Object> parts = new ArrayList<>();
        int end = 0;
        for (int start = 0; end < text.length(); start = end + separator.length()) {
            end = separator.isEmpty() ? text.offsetByCodePoints(start, 1) : text.indexOf(separator, start);
            end = end < 0 ? text.length() : end;
            scope.limits().checkListSize(parts.size() + 1L);
            parts.add(SpeltText.like(text.substring(start, end), value));
        }
        return parts;
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** The characters between two positions, counted from 0, as far as the text has them. */
    private static String slice(String text, long from, long to) {
        int length = length(text);
        int start = (int) Math.max(0, Math.min(from, length));
        int end = (int) Math.max(start, Math.min(to, length));
        if (length == text.length()) {
            return text.substring(start, end);
        }
        int offset = text.offsetByCodePoints(0, start);
        return text.substring(offset, text.offsetByCodePoints(offset, end - start));
    }
}
