package dev.datamapper.state;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Wording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One scope's values as the JSON that both stores keep. It names the scope only where its id does not. */
record StateDocument(StateScope scope, Map<String, Object> parameters) {
    static final Comparator<StateScope> SCOPE_ORDER = Comparator.comparing(StateScope::name)
            .thenComparing(StateScope::key, Comparator.nullsFirst(Comparator.naturalOrder()));

    private static final int VERSION = 1;

    /** Writes ASCII, which any database can hold, and reads whatever it wrote, however long. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    byte[] toJson() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            if (!ScopeId.isPlain(scope)) {
                json.writeStringField("scope", scope.name());
            }
            if (scope.key() != null) {
                json.writeStringField("key", scope.key());
            }
            json.writeObjectFieldStart("parameters");
            for (Map.Entry<String, Object> parameter : parameters.entrySet()) {
                json.writeObjectField(parameter.getKey(), parameter.getValue());
            }
            json.writeEndObject();
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** @param place where the bytes are from, for messages */
    static StateDocument parse(byte[] bytes, String id, String place) {
        try (JsonParser json = JSON.createParser(bytes)) {
            return parse(json, id, place);
        } catch (JsonProcessingException e) {
            throw damaged(place, "it is not valid JSON", e);
        } catch (IOException e) {
            throw damaged(place, "it is not text", e);
        }
    }

    private static StateDocument parse(JsonParser json, String id, String place) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw damaged(place, "it holds no JSON object", null);
        }
        int version = 0;
        String name = id;
        String key = null;
        Map<String, Object> parameters = null;
        for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
            JsonToken token = json.nextToken();
            switch (field) {
                case "version" -> version = token == JsonToken.VALUE_NUMBER_INT ? json.getIntValue() : 0;
                case "scope" -> name = json.getText();
                case "key" -> key = json.getText();
                case "parameters" -> parameters = token == JsonToken.START_OBJECT ? parameters(json, place) : null;
                default -> {}
            }
            if (version > VERSION) {
                throw new DataMapperException("the saved state in " + place + " has version " + version
                        + ", but this release reads only version " + VERSION + ": upgrade camel-datamapper");
            }
            json.skipChildren();
        }
        if (json.nextToken() != null) {
            throw damaged(place, "something follows its JSON object", null);
        } else if (version != VERSION || parameters == null) {
            throw damaged(place, "it has no " + (version != VERSION ? "version" : "parameters"), null);
        }
        return new StateDocument(new StateScope(name, key), parameters);
    }

    private static Map<String, Object> parameters(JsonParser json, String place) throws IOException {
        Map<String, Object> values = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            values.put(
                    name,
                    switch (json.nextToken()) {
                        case VALUE_STRING -> json.getText();
                        case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDecimalValue();
                        case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
                        default ->
                            throw damaged(place, Wording.quote(name) + " is not text, a number or a boolean", null);
                    });
        }
        return values;
    }

    private static DataMapperException damaged(String place, String reason, @Nullable Throwable cause) {
        return new DataMapperException(
                "the saved state in " + place + " is damaged: " + reason
                        + ". Repair it, or delete it to start again from the first values",
                cause);
    }
}
