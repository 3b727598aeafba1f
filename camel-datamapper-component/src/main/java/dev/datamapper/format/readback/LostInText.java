package dev.datamapper.format.readback;

import dev.datamapper.conversion.NumberLayout;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.ValueTrees;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a format in which all is text cannot say: by which locale a text is spelt, and that a quote in front of it only
 * guards against spreadsheets. Such a format does not keep a record's form, so texts are found again by name and content.
 */
public final class LostInText implements LostDetail {
    /** How a format changes a value on writing it. */
    public interface Cells {
        String of(@Nullable Object value);

        /** Whether the text is written with a quote in front, so that no spreadsheet runs it. */
        boolean isGuarded(String text);

        boolean respellsNumbers();
    }

    private record Place(String path, String text) {}

    private final boolean hasLocale;
    private final @Nullable Cells cells;
    private final boolean respellsNumbers;

    /** @param cells null where text is written as it is */
    public LostInText(WriteOptions options, @Nullable Cells cells) {
        hasLocale = options.locale() != null;
        this.cells = cells;
        respellsNumbers = cells != null && cells.respellsNumbers();
    }

    @Override
    public @Nullable Object of(@Nullable Object value) {
        if (value instanceof String text) {
            return cells != null && cells.isGuarded(text) ? text : null;
        } else if (value instanceof BigDecimal number) {
            return respellsNumbers && number.scale() > 0 ? number : null;
        } else if (value instanceof Struct object) {
            return LostDetail.ofFields(object, this, false);
        } else if (value instanceof SpeltText
                || (value instanceof FormattedText formatted
                        && (hasLocale || NumberLayout.mayHaveWritten(formatted)))) {
            return value;
        } else if (value == null || value instanceof FormattedText) {
            return value == null ? null : of(value.toString());
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        return elements == null ? null : LostDetail.ofElements(elements, this, false);
    }

    @Override
    public @Nullable Object restore(@Nullable Object read, @Nullable Object lost) {
        Map<Place, Object> originals = new HashMap<>();
        eachText(lost, "", (path, original) -> {
            String written = cells != null ? cells.of(original) : Values.text(original);
            originals.put(
                    new Place(path, written.strip()),
                    original instanceof BigDecimal ? new FormattedText(written, original) : original);
            return original;
        });
        return eachText(read, "", (path, text) -> {
            Object original = Values.isText(text)
                    ? originals.get(new Place(path, Values.text(text).strip()))
                    : null;
            return original instanceof SpeltText spelt && cells == null
                    ? new SpeltText(Values.text(text), spelt.spelling())
                    : Objects.requireNonNullElse(original, text);
        });
    }

    /** Changes each value that is neither list nor object. Its path is as CSV names a column, without XML's prefixes. */
    static @Nullable Object eachText(@Nullable Object value, String path, BiFunction<String, Object, Object> change) {
        return ValueTrees.changed(
                value,
                (key, field) -> eachText(
                        field,
                        key.name().equals(FieldName.TEXT)
                                ? path
                                : path + "."
                                        + key.name()
                                                .substring(key.name().indexOf(':') + 1)
                                                .replace("@", ""),
                        change),
                leaf -> change.apply(path, leaf));
    }
}
