package dev.datamapper.state;

import dev.datamapper.value.Conversions;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one run did to a saved parameter.
 *
 * @param read what was saved when the run started; null for nothing
 * @param start the value that the run started with
 */
record Change(String name, UpdateKind kind, @Nullable Object read, Object start, Object value) {
    /** The value to save, given what is saved now. Empty when another run's value must stay. */
    Optional<Object> mergedWith(@Nullable Object saved, Conversions conversions) {
        return switch (kind) {
            case SET -> isSame(saved, read) || isSame(saved, value) ? Optional.of(storable(value)) : Optional.empty();
            case MAX, MIN ->
                Optional.of(saved == null || kind.beats(value, saved, conversions) ? storable(value) : saved);
            case COUNT ->
                Optional.of(number(saved != null ? saved : start, conversions)
                        .add(number(value, conversions))
                        .subtract(number(start, conversions)));
        };
    }

    private static boolean isSame(@Nullable Object saved, @Nullable Object other) {
        return (saved == null) == (other == null) && Values.text(saved).equals(Values.text(other));
    }

    private static BigDecimal number(Object value, Conversions conversions) {
        return Objects.requireNonNullElse(conversions.number(value), BigDecimal.ZERO);
    }

    private static Object storable(Object value) {
        return value instanceof BigDecimal || value instanceof Boolean ? value : Values.text(value);
    }
}
