package dev.datamapper.definition;

import dev.datamapper.problem.Position;
import dev.datamapper.value.WidthUnit;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How records are written.
 *
 * @param newline null for the format's default
 * @param values what the format made of its own keys
 */
public record WriteOptions(
        Position position,
        Format format,
        Charset encoding,
        boolean bom,
        @Nullable String newline,
        @Nullable Locale locale,
        OptionValues values) {

    /** The defaults of a format. */
    public static WriteOptions of(Format format) {
        return new WriteOptions(
                new Position("", 1, 1), format, StandardCharsets.UTF_8, false, null, null, OptionValues.EMPTY);
    }

    /** What the widths of fields count. */
    public WidthUnit widthUnit() {
        return values.get(WidthUnit.class, WidthUnit.CHARACTERS);
    }
}
