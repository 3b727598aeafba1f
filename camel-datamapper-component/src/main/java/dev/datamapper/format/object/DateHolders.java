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
import dev.datamapper.value.Values;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Maps and lists for values among which is a date. Jackson refuses {@code java.time} values unless a module is
 * registered, so these tell it to write them as ISO text. A mapper that knows dates keeps its own way.
 */
final class DateHolders {
    private DateHolders() {}

    static boolean isDate(@Nullable Object value) {
        return value instanceof LocalDate || value instanceof OffsetDateTime || value instanceof LocalDateTime;
    }

    /** Jackson names an XML root after the class, and that must not depend on whether a date is set. */
    @JsonRootName("LinkedHashMap")
    @JsonSerialize(contentUsing = Contents.class)
    static final class DatedMap extends LinkedHashMap<String, @Nullable Object> {
        private static final long serialVersionUID = 1;
    }

    @JsonRootName("ArrayList")
    @JsonSerialize(contentUsing = Contents.class)
    static final class DatedList extends ArrayList<@Nullable Object> {
        private static final long serialVersionUID = 1;
    }

    static final class Contents extends StdSerializer<Object> {
        private static final long serialVersionUID = 1;

        Contents() {
            super(Object.class);
        }

        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            JsonSerializer<Object> usual = provider.findValueSerializer(value.getClass(), null);
            if (isDate(value) && isRefusal(usual)) {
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
