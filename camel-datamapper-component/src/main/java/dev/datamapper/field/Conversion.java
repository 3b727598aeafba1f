package dev.datamapper.field;

import dev.datamapper.value.Conversions;
import org.jspecify.annotations.Nullable;

/** One of a field's options from {@code type} to {@code width}. */
@FunctionalInterface
public interface Conversion {
    @Nullable
    Object apply(@Nullable Object value, Conversions conversions);

    default Conversion then(Conversion next) {
        return (value, conversions) -> next.apply(apply(value, conversions), conversions);
    }
}
