package dev.datamapper.camel;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.format.object.JavaScalars;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.RichText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.time.ZonedDateTime;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes Jackson read the numbers, dates and booleans of a class through {@link JavaScalars}. */
final class ScalarBinding extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1;

    /** The record that is being bound. Jackson carries it as the attribute of this class. */
    static final class Source {
        private final @Nullable Object record;
        private final Conversions conversions;
        private @Nullable IdentityHashMap<String, RichText> richTexts;

        Source(@Nullable Object record, Conversions conversions) {
            this.record = record;
            this.conversions = conversions;
        }

        /** Jackson hands on the record's own strings, by which their spelling is found again. */
        private Object withSpelling(String text) {
            if (richTexts == null) {
                richTexts = new IdentityHashMap<>();
                collect(JavaValues.toValue(record, conversions.limits()), richTexts);
            }
            RichText rich = richTexts.get(text);
            return rich == null ? text : rich;
        }

        private static void collect(@Nullable Object value, Map<String, RichText> found) {
            if (value instanceof RichText rich) {
                found.put(rich.text(), rich);
            } else if (value instanceof Struct object) {
                object.toMap().values().forEach(field -> collect(field, found));
            } else if (value instanceof List<?> elements) {
                elements.forEach(element -> collect(element, found));
            }
        }
    }

    @Override
    public JsonDeserializer<?> modifyDeserializer(
            DeserializationConfig config, BeanDescription description, JsonDeserializer<?> usual) {
        Class<?> type = description.getBeanClass();
        return JavaScalars.has(type) ? new Scalar(usual, type) : usual;
    }

    private static final class Scalar extends DelegatingDeserializer {
        private static final long serialVersionUID = 1;

        private final Class<?> type;

        Scalar(JsonDeserializer<?> usual, Class<?> type) {
            super(usual);
            this.type = type;
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> usual) {
            return new Scalar(usual, type);
        }

        /** A date whose {@code @JsonFormat} says how it is spelt stays with Jackson. */
        @Override
        public JsonDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property)
                throws JsonMappingException {
            JsonDeserializer<?> own = super.createContextual(context, property);
            JsonFormat.Value format = findFormatOverrides(context, property, type);
            boolean saysHow = format.hasPattern()
                    || format.hasTimeZone()
                    || format.getShape().isNumeric();
            return saysHow && JavaScalars.isDate(type) ? own.getDelegatee() : own;
        }

        @Override
        public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Source source = (Source) context.getAttribute(Source.class);
            if (source == null) {
                // A deserializer of the user's has started a reading of its own.
                return super.deserialize(parser, context);
            }
            Object value = switch (parser.currentToken()) {
                case VALUE_STRING -> type == String.class ? parser.getText() : source.withSpelling(parser.getText());
                case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDecimalValue();
                default -> null;
            };
            if (value == null || namesRegion(value)) {
                return super.deserialize(parser, context);
            }
            try {
                Object read = JavaScalars.read(value, type, source.conversions);
                return read != null ? read : getNullValue(context);
            } catch (ValueException e) {
                throw JsonMappingException.from(parser, e.reason());
            }
        }

        /** As in {@code 08:30+01:00[Europe/Paris]}, which only Java writes. */
        private boolean namesRegion(Object value) {
            return type == ZonedDateTime.class && Values.text(value).endsWith("]");
        }
    }
}
