package dev.datamapper.value;

import org.jspecify.annotations.Nullable;

/**
 * The name of a field, as data or a mapping gives it.
 *
 * @param name the name that is written out; an attribute's starts with {@code @}
 * @param local the name that paths match; differs from {@code name} where two XML names needed telling apart,
 *     or a mapping respelt a column
 * @param namespace the URI of an XML name, where the mapping declares it
 */
public record FieldName(String name, String local, @Nullable String namespace, Matching matching) {
    /** The text beside an XML element's attributes. */
    public static final String TEXT = "#text";

    /** How far a path's spelling may stray from the name. */
    public enum Matching {
        /** A name that a mapping made. */
        EXACT,
        /** A name in a document. */
        ANY_CASE,
        /** A table's column: spaces, {@code _} and {@code -} do not count either. */
        COLUMN
    }

    public static FieldName made(String name) {
        return new FieldName(name, name, null, Matching.EXACT);
    }

    public static FieldName read(String name) {
        return new FieldName(name, name, null, Matching.ANY_CASE);
    }

    public static FieldName column(String name) {
        return new FieldName(name, name, null, Matching.COLUMN);
    }
}
