package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.datamapper.format.sample.SampleTree;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Merges one JSON text into a tree, keeping none of it. */
final class JsonSampleWalker {
    private static final int MAX_NAMES_COMPARED = 10_000;

    private final JsonParser parser;
    private final JsonPass pass;
    private final JsonFieldPredictor everything;

    JsonSampleWalker(JsonParser parser, JsonPass pass, JsonFieldPredictor everything) {
        this.parser = parser;
        this.pass = pass;
        this.everything = everything;
    }

    /** From a value's first token to its last. Gives a plain value, and the place for any other. */
    @Nullable
    Object add(JsonToken token, SampleTree place) throws IOException {
        if (token == JsonToken.START_ARRAY) {
            addElements(place);
        } else if (token == JsonToken.START_OBJECT) {
            addFields(place);
        } else {
            Object value = pass.value(token, everything);
            place.add(value);
            return value;
        }
        return place;
    }

    private void addElements(SampleTree place) throws IOException {
        place.markRepeating();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_ARRAY) {
                place.markIrregular();
            }
            add(token, place);
        }
    }

    private void addFields(SampleTree place) throws IOException {
        place.countOccurrence();
        Set<String> names = new HashSet<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (names.size() < MAX_NAMES_COMPARED && !names.add(name)) {
                throw pass.comesTwice(name);
            }
            add(parser.nextToken(), place.child(name));
        }
        if (names.isEmpty()) {
            place.markEmptyObject();
        } else {
            place.markHoldingObjects();
        }
    }
}
