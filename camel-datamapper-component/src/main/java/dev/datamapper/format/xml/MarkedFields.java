package dev.datamapper.format.xml;

import dev.datamapper.format.OutputFields;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import dev.datamapper.value.XmlMarkup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of an object that have {@code cdata} or {@code nil}, at any depth. It marks their values for the writer. */
final class MarkedFields {
    /** Stands for an element with {@code xsi:nil}. */
    static final Object NIL = new Object();

    static final String NIL_PREFIX = "xsi";

    /** Text for a CDATA section. */
    record CharacterData(String text) {}

    private record Marked(XmlMarkup markup, MarkedFields below) {}

    private final Map<String, Marked> byName = new HashMap<>();

    MarkedFields(@Nullable OutputFields declared, Problems problems) {
        for (OutputFields.OutputField field :
                declared == null ? List.<OutputFields.OutputField>of() : declared.fields()) {
            MarkedFields below = new MarkedFields(field.children(), problems);
            if (!field.xml().equals(XmlMarkup.NONE) || !below.byName.isEmpty()) {
                check(field, problems);
                byName.put(field.name(), new Marked(field.xml(), below));
            }
        }
    }

    private static void check(OutputFields.OutputField field, Problems problems) {
        String name = Wording.quote(field.name());
        if (field.name().startsWith("@")) {
            problems.add(field.position(), name + " is an attribute, which XML gives neither cdata nor nil");
        } else if (field.xml().nil() && field.name().equals(FieldName.TEXT)) {
            problems.add(field.position(), "nil belongs on the element, not on its " + name);
        } else if (field.xml().cdata() && field.children() != null) {
            problems.add(field.position(), name + " is an object, and cdata belongs on the fields that hold its text");
        }
    }

    boolean hasNil() {
        return byName.values().stream().anyMatch(field -> field.markup.nil() || field.below.hasNil());
    }

    @Nullable
    Object mark(@Nullable Object value) {
        return value instanceof Struct object ? mark(object) : value;
    }

    @Nullable
    Struct mark(@Nullable Struct object) {
        if (object == null || byName.isEmpty()) {
            return object;
        }
        @Nullable Object[] slots = object.copySlots(object.size());
        for (int slot = 0; slot < slots.length; slot++) {
            Marked field = byName.get(object.shape().name(slot));
            if (field != null && object.has(slot)) {
                slots[slot] = marked(slots[slot], field);
            }
        }
        return object.changed(object.shape(), slots);
    }

    private static @Nullable Object marked(@Nullable Object value, Marked field) {
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            return elements.stream().map(element -> marked(element, field)).toList();
        }
        Object inner = field.below.mark(value);
        if (!XmlElementWriter.holdsAnything(inner)) {
            return field.markup.nil() ? NIL : inner;
        }
        return field.markup.cdata() && !(inner instanceof Struct) && !Values.isEmpty(inner)
                ? new CharacterData(Values.text(inner))
                : inner;
    }
}
