package dev.datamapper.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The order of the text and the inline elements in an XML element such as {@code <p>Do <b>not</b> freeze</p>}. The
 * elements themselves stay in the object's slots, so what a step drops or replaces there is gone from the text too.
 *
 * @param parts pieces of text, and {@link Inline}s
 * @param spelling that of the file
 */
public record InlineMarkup(List<Object> parts, Kind kind, Spelling spelling) {
    /** From the least like running text to the most. */
    public enum Kind {
        /** No text at all, but elements of several names that take turns, whose order a copy keeps. */
        INTERLEAVED,
        /** Elements such as {@code b} and {@code i} alone, which a copy may indent. */
        ELEMENTS,
        /** Elements between which the white space counts. */
        SPACED,
        /** One piece of text beside the elements, which is the element's {@code #text}. */
        BESIDE,
        /** The elements interrupt the text or mark up its words, so {@code #text} is the whole. */
        INTERRUPTED
    }

    /** The next element in a slot, with the white space that was trimmed from its text. */
    public record Inline(int slot, String before, String after) {}

    /** An inline element with its content. */
    public record Placed(int slot, String before, Object value, String after) {}

    public boolean isText() {
        return kind != Kind.INTERLEAVED;
    }

    boolean hasOwnText() {
        return kind == Kind.BESIDE || kind == Kind.INTERRUPTED;
    }

    /** Pieces of text and {@link Placed} elements in their order. Those that a step added come last. */
    public List<Object> content(Struct element) {
        List<Object> content = new ArrayList<>(parts.size());
        int[] taken = new int[element.size()];
        for (Object part : parts) {
            if (part instanceof Inline inline) {
                List<? extends @Nullable Object> values = valuesIn(element, inline.slot());
                int index = taken[inline.slot()]++;
                Object value = index < values.size() ? values.get(index) : null;
                if (value != null) {
                    content.add(new Placed(inline.slot(), inline.before(), value, inline.after()));
                }
            } else {
                content.add(part);
            }
        }
        addRest(element, taken, content);
        return content;
    }

    /** All the text in the element, trimmed. */
    Object wholeText(Struct element) {
        StringBuilder text = new StringBuilder();
        append(content(element), element, text);
        return spelling.mark(text.toString().trim());
    }

    private static void append(List<Object> content, Struct owner, StringBuilder text) {
        for (Object part : content) {
            if (!(part instanceof Placed inline)) {
                text.append(part);
            } else if (owner.shape().key(inline.slot()).local().equalsIgnoreCase("br")) {
                text.append(text.isEmpty() || Characters.isSpace(text.charAt(text.length() - 1)) ? "" : " ");
                appendValue(inline.value(), text);
            } else {
                appendValue(inline.value(), text.append(inline.before()));
                text.append(inline.after());
            }
        }
    }

    private static void appendValue(Object value, StringBuilder text) {
        if (!(value instanceof Struct element) || element.shape().standsForText()) {
            text.append(Values.text(value));
            return;
        }
        InlineMarkup own = element.markup();
        List<Object> content = own != null ? own.content(element) : new ArrayList<>();
        if (own == null) {
            addRest(element, new int[element.size()], content);
        }
        append(content, element, text);
    }

    private static void addRest(Struct element, int[] taken, List<Object> content) {
        for (int slot = 0; slot < taken.length; slot++) {
            String name = element.shape().name(slot);
            if (!name.startsWith("@") && !name.equals(FieldName.TEXT)) {
                int place = slot;
                valuesIn(element, slot).stream()
                        .skip(taken[slot])
                        .filter(Objects::nonNull)
                        .forEach(value -> content.add(new Placed(place, "", value, "")));
            }
        }
    }

    private static List<? extends @Nullable Object> valuesIn(Struct element, int slot) {
        Object value = element.get(slot);
        return "".equals(value) ? List.of(value) : Values.elements(value);
    }

    /** As values that can be spilled. */
    public List<Object> toValues() {
        List<Object> values = new ArrayList<>(List.of(new SpeltText(kind.name(), spelling)));
        for (Object part : parts) {
            values.add(
                    part instanceof Inline inline
                            ? List.of((long) inline.slot(), inline.before(), inline.after())
                            : part);
        }
        return values;
    }

    public static InlineMarkup ofValues(List<?> values) {
        SpeltText head = (SpeltText) values.get(0);
        List<Object> parts = values.stream()
                .skip(1)
                .<Object>map(part -> part instanceof List<?> inline
                        ? new Inline(((Long) inline.get(0)).intValue(), (String) inline.get(1), (String) inline.get(2))
                        : part)
                .toList();
        return new InlineMarkup(parts, Kind.valueOf(head.text()), head.spelling());
    }
}
