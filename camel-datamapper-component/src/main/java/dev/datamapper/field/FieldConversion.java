package dev.datamapper.field;

import dev.datamapper.conversion.Conversions;
import org.jspecify.annotations.Nullable;

/** One of a field's options from {@code type} to {@code width}. */
@FunctionalInterface
public interface FieldConversion {
    @Nullable
    Object apply(@Nullable Object value, Conversions conversions);

    default FieldConversion then(FieldConversion next) {
        return (value, conversions) -> next.apply(apply(value, conversions), conversions);
    }
}
