package dev.datamapper.format.object;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sees beans, records and enums as Jackson does, annotations included. The properties' values are handed over as they
 * are, so that dates stay dates, numbers keep their digits, and a cycle meets the limit on nesting.
 */
final class Beans {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .addModule(new SimpleModule().setSerializerModifier(new OneLevel()))
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS, SerializationFeature.WRITE_DURATIONS_AS_TIMESTAMPS)
            .build();

    private static final int MAX_REASON = 160;

    private Beans() {}

    /** A map of the properties, or the text or number that stands for the object. */
    static @Nullable Object unwrap(Object bean) {
        try {
            return MAPPER.convertValue(bean, Object.class);
        } catch (IllegalArgumentException e) {
            throw new ValueException("a " + bean.getClass().getName() + " cannot be read as data: "
                    + Wording.shorten(String.valueOf(e.getMessage()), MAX_REASON));
        }
    }

    private static final class OneLevel extends BeanSerializerModifier {
        @Override
        public List<BeanPropertyWriter> changeProperties(
                SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
            properties.stream().filter(OneLevel::isPlain).forEach(property -> property.assignSerializer(new AsItIs()));
            return properties;
        }

        private static boolean isPlain(BeanPropertyWriter property) {
            return property.getClass() == BeanPropertyWriter.class
                    && !property.hasSerializer()
                    && property.getTypeSerializer() == null
                    && Stream.of(
                                    JsonFormat.class,
                                    JsonSerialize.class,
                                    JsonIgnoreProperties.class,
                                    JsonIncludeProperties.class)
                            .allMatch(annotation -> property.getAnnotation(annotation) == null);
        }
    }

    private static final class AsItIs extends JsonSerializer<Object> {
        @Override
        public void serialize(Object value, JsonGenerator buffer, SerializerProvider provider) throws IOException {
            buffer.writeEmbeddedObject(value);
        }
    }
}
