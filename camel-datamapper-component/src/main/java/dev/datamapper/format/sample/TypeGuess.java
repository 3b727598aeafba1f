package dev.datamapper.format.sample;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.ValueType;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.regex.Pattern;

/**
 * Tells what the values of one source are. Text counts as a number, date or boolean only where the engine reads it as one and
 * nothing is lost by that: no leading zero, no currency sign, no offset of a date.
 */
final class TypeGuess {

    /** Longer runs of digits are card, article and account numbers. */
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,10}");

    private static final Pattern DECIMAL = Pattern.compile("[+-]?(?:(?:0|[1-9]\\d*)[.,]\\d+"
            + "|[1-9]\\d{0,2}(?:(?:,\\d{3})++(?:\\.\\d+)?|(?:[. '\\u00A0\\u202F]\\d{3})++,\\d+|(?:'\\d{3})++\\.\\d+))");
    private static final Pattern DATE = Pattern.compile(
            "(?:\\d{4}[-/]\\d\\d[-/]\\d\\d|\\d\\d?[-./ ](?:\\d\\d?|\\p{L}{3,9})[-./ ]\\d{4})(?:[T ]\\d\\d?:.*)?");

    private final Conversions conversions = new Conversions(ZoneOffset.UTC, Limits.DEFAULT);
    private final boolean allText;

    /** @param allText whether the format has nothing but text; in one that has numbers, {@code "12"} is text on purpose */
    TypeGuess(boolean allText) {
        this.allText = allText;
    }

    /** The type of a plain value that is not empty. */
    ValueType of(Object value) {
        if (Values.isText(value)) {
            try {
                return ofText(Values.text(value), value);
            } catch (ValueException ambiguousOrImpossible) {
                return ValueType.STRING;
            }
        } else if (value instanceof BigDecimal number) {
            return number.scale() > 0 ? ValueType.DECIMAL : ValueType.INTEGER;
        } else if (value instanceof Temporal) {
            return value instanceof LocalDate ? ValueType.DATE : ValueType.DATETIME;
        }
        return value instanceof Boolean ? ValueType.BOOLEAN : ValueType.BINARY;
    }

    private ValueType ofText(String text, Object value) {
        if (allText) {
            if (INTEGER.matcher(text).matches()) {
                return ValueType.INTEGER;
            } else if (DECIMAL.matcher(text).matches()) {
                conversions.number(value);
                return ValueType.DECIMAL;
            } else if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
                conversions.bool(value);
                return ValueType.BOOLEAN;
            }
        }
        Temporal date = DATE.matcher(text).matches() ? conversions.temporal(value) : null;
        return date == null ? ValueType.STRING : of(date);
    }
}
