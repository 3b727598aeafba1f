package dev.datamapper.state;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one run did to a saved parameter.
 *
 * @param read what was saved when the run started; null for nothing
 * @param start the value that the run started with
 */
record ParameterChange(
        String name, UpdateKind kind, @Nullable Object read, Object start, Object value, ZoneId zone, Limits limits) {
    /** Whether another run has set a value that this one did not see, and that must stay. */
    boolean conflictsWith(@Nullable Object saved) {
        return kind == UpdateKind.SET && !isSame(saved, read) && !isSame(saved, value);
    }

    /** The value to save in place of this one. */
    Object appliedTo(@Nullable Object saved) {
        Conversions conversions = new Conversions(zone, limits);
        return switch (kind) {
            case SET -> storable(value);
            case MAX, MIN -> saved == null || kind.beats(value, saved, conversions) ? storable(value) : saved;
            case COUNT ->
                number(saved != null ? saved : start, conversions)
                        .add(number(value, conversions))
                        .subtract(number(start, conversions));
        };
    }

    private static boolean isSame(@Nullable Object saved, @Nullable Object other) {
        return (saved == null) == (other == null) && Values.text(saved).equals(Values.text(other));
    }

    private static BigDecimal number(Object value, Conversions conversions) {
        return Objects.requireNonNullElse(conversions.number(value), BigDecimal.ZERO);
    }

    static Object storable(Object value) {
        return value instanceof BigDecimal || value instanceof Boolean ? value : Values.text(value);
    }
}
