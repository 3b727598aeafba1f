package dev.datamapper.definition;

import dev.datamapper.problem.Position;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the bytes of a source or a lookup file are read.
 *
 * @param format null where it is left to detection
 * @param namespaces XML namespace URIs by prefix
 * @param values what the formats made of their own keys
 * @param formats those among which an input's format is detected
 */
public record ReadOptions(
        Position position,
        @Nullable Format format,
        @Nullable Charset encoding,
        @Nullable Locale locale,
        Set<String> nulls,
        Map<String, String> namespaces,
        OptionValues values,
        FormatCatalog formats) {

    /** The defaults, for a format that may be left to detection. */
    public static ReadOptions of(@Nullable Format format) {
        return new ReadOptions(
                new Position("", 1, 1),
                format,
                null,
                null,
                Set.of(),
                Map.of(),
                OptionValues.EMPTY,
                FormatCatalog.own());
    }

    public ReadOptions withNamespaces(Map<String, String> others) {
        return new ReadOptions(position, format, encoding, locale, nulls, others, values, formats);
    }

    public <T> ReadOptions with(Class<T> type, T value) {
        return new ReadOptions(
                position, format, encoding, locale, nulls, namespaces, values.with(type, value), formats);
    }
}
