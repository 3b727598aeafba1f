package dev.datamapper.definition;

import dev.datamapper.conversion.NumberLayout;
import dev.datamapper.value.XmlMarkup;
import org.jspecify.annotations.Nullable;

/**
 * What happens to a field's value after its origin gave it.
 *
 * @param total in a group, whether it is a total or a key; null where its aggregates decide
 */
public record FieldOptions(
        @Nullable Object defaultValue,
        boolean required,
        @Nullable ValueType type,
        @Nullable Positioned<String> parse,
        @Nullable Integer scale,
        @Nullable Positioned<String> format,
        @Nullable NumberLayout layout,
        @Nullable Width width,
        XmlMarkup xml,
        boolean omitEmpty,
        boolean spread,
        @Nullable Boolean total) {
    public static final FieldOptions NONE =
            new FieldOptions(null, false, null, null, null, null, null, null, XmlMarkup.NONE, false, false, null);

    /** @param alignRight null where the value decides */
    public record Width(
            int characters, String pad, @Nullable Boolean alignRight, boolean truncate) {}
}
