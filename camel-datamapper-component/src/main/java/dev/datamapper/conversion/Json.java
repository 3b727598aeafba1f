package dev.datamapper.conversion;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import dev.datamapper.problem.JobAllowance;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Characters;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One value as JSON text, and back. */
public final class Json {
    /** Jackson's own limits are lifted, because ours apply. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private Json() {}

    public static String write(@Nullable Object value) {
        return write(value, Integer.MAX_VALUE, Limits.DEFAULT);
    }

    /** Gives up as soon as the text passes the limit on its length. */
    public static String write(@Nullable Object value, Limits limits) {
        return write(value, limits.maxTextLength(), limits);
    }

    private static String write(@Nullable Object value, int maxLength, Limits limits) {
        StringWriter text = new StringWriter() {
            @Override
            public void write(char[] characters, int offset, int length) {
                if ((long) getBuffer().length() + length > maxLength) {
                    throw new ValueException(limits.tooLong());
                }
                JobAllowance.need((long) Character.BYTES * getBuffer().length());
                super.write(characters, offset, length);
            }
        };
        try {
            JsonGenerator generator = FACTORY.createGenerator(text);
            write(Values.plain(value), generator);
            generator.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(@Nullable Object value, JsonGenerator generator) throws IOException {
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            generator.writeStartArray();
            for (Object element : elements) {
                write(element, generator);
            }
            generator.writeEndArray();
        } else if (value instanceof Struct object) {
            generator.writeStartObject();
            for (int slot = 0; slot < object.size(); slot++) {
                if (object.has(slot)) {
                    generator.writeFieldName(object.shape().name(slot));
                    write(object.get(slot), generator);
                }
            }
            generator.writeEndObject();
        } else if (value == null) {
            generator.writeNull();
        } else if (value instanceof BigDecimal || value instanceof Boolean) {
            generator.writeRawValue(Values.text(value));
        } else {
            generator.writeString(Values.text(value));
        }
    }

    /** The value that the text holds; null for blank text. */
    public static @Nullable Object parse(String text, Limits limits) {
        return parse(text, null, limits);
    }

    /** @param source the value that the text came from; the texts in the result take its spelling */
    public static @Nullable Object parse(String text, @Nullable Object source, Limits limits) {
        try (JsonParser parser = FACTORY.createParser(Characters.trim(text))) {
            Object value = parser.nextToken() == null ? null : new Reading(parser, source, limits).value(1);
            if (parser.nextToken() != null) {
                throw new ValueException(Wording.quote(text) + " is not JSON: more follows its first value");
            }
            return value;
        } catch (JsonProcessingException e) {
            String place = e.getLocation() == null
                    ? ""
                    : " at character " + (e.getLocation().getCharOffset() + 1);
            throw new ValueException(Wording.quote(text) + " is not JSON: it is malformed or cut short" + place);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Reading {
        private final JsonParser parser;
        private final @Nullable Object source;
        private final Limits limits;
        private final Map<List<String>, Shape> shapes = new HashMap<>();

        Reading(JsonParser parser, @Nullable Object source, Limits limits) {
            this.parser = parser;
            this.source = source;
            this.limits = limits;
        }

        @Nullable
        Object value(int depth) throws IOException {
            if (depth > limits.maxDepth() && parser.currentToken().isStructStart()) {
                throw new ValueException(limits.tooDeep());
            }
            return switch (parser.currentToken()) {
                case START_OBJECT -> object(depth);
                case START_ARRAY -> list(depth);
                case VALUE_STRING -> SpeltText.like(parser.getText(), source);
                case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                    Objects.requireNonNull(NumberText.scan(parser.getText())).value(true, limits);
                case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
                default -> null;
            };
        }

        private List<@Nullable Object> list(int depth) throws IOException {
            List<@Nullable Object> elements = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                limits.checkListSize(elements.size() + 1L);
                elements.add(value(depth + 1));
            }
            return elements;
        }

        private Struct object(int depth) throws IOException {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                if (fields.containsKey(name)) {
                    throw new ValueException("the key " + Wording.quote(name) + " comes twice in one JSON object");
                }
                parser.nextToken();
                fields.put(name, value(depth + 1));
            }
            Shape shape = shapes.computeIfAbsent(
                    List.copyOf(fields.keySet()),
                    names -> new Shape(names.stream().map(FieldName::read).toList()));
            return new Struct(shape, fields.values().toArray());
        }
    }
}
