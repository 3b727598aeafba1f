package dev.datamapper.format.object;

import com.fasterxml.jackson.annotation.JsonRootName;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.std.StdSerializer;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Maps and lists for values that plain ones would not do for. Jackson refuses {@code java.time} values unless a module is
 * registered, so these tell it to write them as ISO text; a mapper that knows dates keeps its own way. And they remember,
 * for the next mapping, what a {@code String} or a {@code List} cannot say.
 */
final class ResultCollections {
    private ResultCollections() {}

    /** Whether a plain map or list would not do for this value. */
    static boolean needsOne(@Nullable Object value) {
        return isRich(value) || Values.isDate(value);
    }

    private static boolean isRich(@Nullable Object value) {
        return value instanceof Money || (Values.isText(value) && !(value instanceof String));
    }

    /** Jackson names an XML root after the class, and that must not depend on whether a date is set. */
    @JsonRootName("LinkedHashMap")
    @JsonSerialize(contentUsing = Contents.class)
    static final class ResultMap extends LinkedHashMap<String, @Nullable Object> {
        private static final long serialVersionUID = 1;

        /** Of its values, only those are kept that say more than their Java form. */
        private final transient @Nullable Struct origin;

        ResultMap(Struct object) {
            @Nullable Object[] rich = new Object[object.size()];
            Arrays.setAll(rich, slot -> isRich(object.get(slot)) ? object.get(slot) : null);
            origin = object.markup() != null ? object : new Struct(object.shape(), rich);
        }

        /** Its entries as they are now, with what was known of those that have not changed. */
        Struct restored() {
            if (origin != null && origin.markup() != null && equals(JavaValues.toJava(origin))) {
                return origin;
            }
            List<FieldName> keys = new ArrayList<>(size());
            List<@Nullable Object> values = new ArrayList<>(size());
            boolean standsForText = origin != null && origin.shape().standsForText();
            for (Map.Entry<String, @Nullable Object> entry : entrySet()) {
                int slot = origin == null ? -1 : origin.shape().slotOf(PathName.exactly(entry.getKey()));
                keys.add(
                        origin == null || slot < 0
                                ? FieldName.read(entry.getKey())
                                : origin.shape().key(slot));
                values.add(
                        origin == null || slot < 0
                                ? entry.getValue()
                                : unlessChanged(origin.get(slot), entry.getValue()));
                standsForText &= slot >= 0;
            }
            return new Struct(new Shape(keys, standsForText), values.toArray());
        }
    }

    private static @Nullable Object unlessChanged(@Nullable Object original, @Nullable Object now) {
        return isRich(original) && Objects.equals(JavaValues.toJava(original), now) ? original : now;
    }

    @JsonRootName("ArrayList")
    @JsonSerialize(contentUsing = Contents.class)
    static final class ResultList extends ArrayList<@Nullable Object> {
        private static final long serialVersionUID = 1;

        private final transient @Nullable Object @Nullable [] originals;
        private final boolean several;

        ResultList(List<? extends @Nullable Object> elements) {
            super(elements.size());
            originals = elements.stream()
                    .map(element -> isRich(element) ? element : null)
                    .toArray();
            several = MultipleValues.is(elements);
        }

        /** Its elements as they are now, with what was known of those that have not changed. */
        List<@Nullable Object> restored() {
            List<@Nullable Object> elements = several ? new MultipleValues() : new ArrayList<>(size());
            for (int i = 0; i < size(); i++) {
                elements.add(originals != null && i < originals.length ? unlessChanged(originals[i], get(i)) : get(i));
            }
            return elements;
        }
    }

    static final class Contents extends StdSerializer<Object> {
        private static final long serialVersionUID = 1;

        Contents() {
            super(Object.class);
        }

        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            JsonSerializer<Object> usual = provider.findValueSerializer(value.getClass(), null);
            if (Values.isDate(value) && isRefusal(usual)) {
                out.writeString(Values.text(value));
            } else {
                usual.serialize(value, out, provider);
            }
        }

        /** Jackson's stand-in for a missing module claims no particular type. */
        private static boolean isRefusal(JsonSerializer<Object> serializer) {
            return Object.class.equals(serializer.handledType()) && !(serializer instanceof ToStringSerializer);
        }

        @Override
        public void serializeWithType(
                Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer types) throws IOException {
            provider.findValueSerializer(value.getClass(), null).serializeWithType(value, out, provider, types);
        }

        @Override
        public boolean isEmpty(SerializerProvider provider, Object value) {
            try {
                return provider.findValueSerializer(value.getClass(), null).isEmpty(provider, value);
            } catch (JsonMappingException e) {
                // Writing the value meets the same fault, and reports it.
                return false;
            }
        }
    }
}
