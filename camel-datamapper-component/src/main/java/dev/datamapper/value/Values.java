package dev.datamapper.value;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every value can be asked without reading it as another kind. */
public final class Values {
    private static final int MAX_SHOWN_DIGITS = 60;

    private Values() {}

    /** Null or {@code ''}. */
    public static boolean isEmpty(@Nullable Object value) {
        if (value instanceof String text) {
            return text.isEmpty();
        }
        Object plain = plain(value);
        return plain == null || (isText(plain) && text(plain).isEmpty());
    }

    /** Whether this is an XML element such as {@code <Line sku="1"/>}: its text is empty, but it is not nil. */
    public static boolean isAttributesAlone(@Nullable Object value) {
        return value instanceof Struct element && "".equals(plain(element));
    }

    /** Names the classes, for the reason that {@link #asList} gives. */
    public static boolean isText(@Nullable Object value) {
        return value instanceof String || value instanceof SpeltText || value instanceof FormattedText;
    }

    /** With or without a time. */
    public static boolean isDate(@Nullable Object value) {
        return value instanceof LocalDate || value instanceof LocalDateTime || value instanceof OffsetDateTime;
    }

    /** An XML element with attributes but no child elements is its text; any other value is itself. */
    public static @Nullable Object plain(@Nullable Object value) {
        return value instanceof Struct element && element.shape().standsForText() ? textOf(element) : value;
    }

    private static @Nullable Object textOf(Struct element) {
        for (int slot = element.size() - 1; slot >= 0; slot--) {
            if (element.has(slot) && element.shape().name(slot).equals(FieldName.TEXT)) {
                return element.get(slot);
            }
        }
        return "";
    }

    /** Text and attributes and nothing else: what such an element is after a trip through JSON or Java objects. */
    private static boolean isCopiedElement(Struct object) {
        boolean hasText = false;
        for (int slot = 0; slot < object.size(); slot++) {
            String name = object.shape().name(slot);
            if (name.equals(FieldName.TEXT)) {
                hasText = true;
            } else if (!name.startsWith("@")) {
                return false;
            }
        }
        return hasText;
    }

    /** The one value of several or of a list: none is null, and more is an error. */
    public static @Nullable Object single(@Nullable Object value) {
        if (value instanceof String || value instanceof BigDecimal) {
            return value;
        }
        List<? extends @Nullable Object> values = asList(value);
        if (values == null) {
            return value instanceof Struct object ? textIfAny(object) : value;
        }
        if (values.size() > 1) {
            throw new ValueException("found " + values.size() + " values (" + describe(values.get(0)) + ", "
                    + describe(values.get(1)) + (values.size() > 2 ? ", ..." : "")
                    + ") where one is needed: pick with [0] or a filter, or use an aggregate, list(), each or flatten");
        }
        return values.isEmpty() ? null : single(values.get(0));
    }

    private static @Nullable Object textIfAny(Struct object) {
        InlineMarkup markup = object.markup();
        if (markup != null && markup.isText()) {
            return markup.wholeText(object);
        }
        return object.shape().standsForText() || isCopiedElement(object) ? textOf(object) : object;
    }

    /** What a table's cell takes: XML text with inline elements is its whole text, and any other value itself. */
    public static @Nullable Object unmarked(@Nullable Object value) {
        InlineMarkup markup = value instanceof Struct element ? element.markup() : null;
        return markup != null && markup.hasOwnText() ? single(value) : value;
    }

    /** What a field may take: a list stays a list, but several values must be one. */
    public static @Nullable Object settled(@Nullable Object value) {
        if (MultipleValues.is(value)) {
            List<? extends @Nullable Object> several = elements(value);
            return several.size() == 1 ? settled(several.get(0)) : single(several);
        }
        return plain(value);
    }

    /** The elements of a list or several values. A single value is a list of one, and null or {@code ''} an empty one. */
    public static List<? extends @Nullable Object> elements(@Nullable Object value) {
        List<? extends @Nullable Object> values = asList(value);
        if (values != null) {
            return values;
        }
        return value == null || (value instanceof String text && text.isEmpty()) ? List.of() : List.of(value);
    }

    /**
     * The value as a list, or null when it is none. The common classes are ruled out first, because a failing test for an
     * interface is many times slower than one for a class.
     */
    public static @Nullable List<? extends @Nullable Object> asList(@Nullable Object value) {
        if (value instanceof ArrayList<?> list) {
            return list;
        }
        if (isText(value)
                || value instanceof Struct
                || value instanceof BigDecimal
                || value instanceof Boolean
                || isDate(value)) {
            return null;
        }
        return value instanceof List<?> list ? list : null;
    }

    /** The standard spelling of a value that is neither a list nor an object; {@code ''} for null. */
    public static String text(@Nullable Object value) {
        if (value instanceof String text) {
            return text;
        } else if (value instanceof BigDecimal number) {
            // Up to six decimals, toString uses no exponent either, and is the quicker.
            return number.scale() >= 0 && number.scale() <= 6 ? number.toString() : number.toPlainString();
        } else if (value == null) {
            return "";
        } else if (isText(value) || value instanceof Boolean || value instanceof LocalDate) {
            return value.toString();
        } else if (value instanceof LocalDateTime time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
        } else if (value instanceof OffsetDateTime time) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
        } else if (value instanceof byte[] bytes) {
            return Base64.getEncoder().encodeToString(bytes);
        } else if (value instanceof Struct element && (element.shape().standsForText() || element.isRunningText())) {
            return text(textIfAny(element));
        }
        throw new ValueException(describe(value) + " is not text");
    }

    /** The value for a message: quoted if it is text, and cut short. */
    public static String describe(@Nullable Object any) {
        Object value = plain(any);
        if (value == null) {
            return "null";
        } else if (value instanceof Struct) {
            return "an object";
        } else if (value instanceof List) {
            return "a list";
        } else if (value instanceof byte[]) {
            return "binary data";
        }
        return isText(value) ? Wording.quote(text(value)) : Wording.shorten(text(value), MAX_SHOWN_DIGITS);
    }
}
