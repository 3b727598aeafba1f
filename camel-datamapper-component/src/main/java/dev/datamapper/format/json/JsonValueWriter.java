package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.EnvelopeBytes;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes values as JSON. Shared by all threads. */
public final class JsonValueWriter {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .rootValueSeparator((String) null)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private final DocumentEncoding encoding;
    private final ShapeCache<@Nullable SerializedString[]> names =
            new ShapeCache<>(shape -> new SerializedString[shape.size()]);

    public JsonValueWriter(DocumentEncoding encoding) {
        this.encoding = encoding;
    }

    /** A generator of UTF-8 that puts nothing between values and leaves the stream open. */
    static JsonGenerator open(OutputStream out) throws IOException {
        return FACTORY.createGenerator(out);
    }

    /** The value as compact JSON. */
    public String toJson(@Nullable Object value) {
        return toJson(value, null);
    }

    String toJson(@Nullable Object value, @Nullable PrettyPrinter indenting) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = open(bytes).setPrettyPrinter(indenting)) {
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /**
     * @return whether it is sure that nothing of the value is {@link LostInJson}
     * @throws ValueException naming the field, when the encoding cannot hold the value
     */
    boolean write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof String text) {
            json.writeString(encoding.check(text));
        } else if (value instanceof BigDecimal number) {
            json.writeNumber(Values.text(number));
            return !(number instanceof Money);
        } else if (value instanceof Struct object) {
            return writeObject(object, json);
        } else if (value == null) {
            json.writeNull();
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value == Envelope.RECORDS) {
            json.writeRawValue(String.valueOf(EnvelopeBytes.RECORDS_MARK));
        } else {
            return writeListOrText(value, json);
        }
        return true;
    }

    private boolean writeListOrText(Object value, JsonGenerator json) throws IOException {
        List<? extends @Nullable Object> list = Values.asList(value);
        if (list == null) {
            json.writeString(encoding.check(Values.text(value)));
            return false;
        }
        boolean isExact = !MultipleValues.is(value);
        json.writeStartArray();
        for (Object element : list) {
            isExact &= write(element, json);
        }
        json.writeEndArray();
        return isExact;
    }

    private boolean writeObject(Struct object, JsonGenerator json) throws IOException {
        Shape shape = object.shape();
        @Nullable SerializedString[] encodedNames = names.get(shape);
        boolean isExact = !LostInJson.isMarked(object);
        json.writeStartObject();
        for (int slot = 0; slot < encodedNames.length; slot++) {
            Object value = object.slot(slot);
            if (value == Struct.ABSENT) {
                continue;
            }
            try {
                SerializedString name = encodedNames[slot];
                if (name == null) {
                    name = new SerializedString(encoding.check(shape.name(slot)));
                    encodedNames[slot] = name;
                }
                json.writeFieldName(name);
                isExact &= write(value, json);
            } catch (ValueException e) {
                throw e.inField(shape.name(slot));
            }
        }
        json.writeEndObject();
        return isExact;
    }
}
