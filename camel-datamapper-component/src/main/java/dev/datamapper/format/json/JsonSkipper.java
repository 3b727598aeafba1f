package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.datamapper.format.NameBudget;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Passes over the value of a field that nobody reads. It expects the names that the first such value had, in their order,
 * because the parser compares a name much faster than it looks one up. Threads share it without locks: a wrong guess
 * leaves the rest of that object to the parser.
 */
final class JsonSkipper {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_FIELDS = 100;

    private final SerializedString name;
    private @Nullable JsonSkipper firstField;
    private @Nullable JsonSkipper nextField;

    JsonSkipper(String name) {
        this.name = new SerializedString(name);
    }

    /** From a value's first token to its last. */
    void skip(JsonToken token, JsonParser parser, NameBudget budget, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            parser.skipChildren();
        } else if (token == JsonToken.START_OBJECT) {
            skipFields(parser, budget, depth);
        } else if (token == JsonToken.START_ARRAY) {
            for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                if (next == JsonToken.START_OBJECT) {
                    skipFields(parser, budget, depth);
                } else {
                    parser.skipChildren();
                }
            }
        }
    }

    private void skipFields(JsonParser parser, NameBudget budget, int depth) throws IOException {
        JsonSkipper field = firstField;
        if (field == null) {
            learnFields(parser, budget, depth);
            return;
        }
        for (; field != null && parser.nextFieldName(field.name); field = field.nextField) {
            JsonToken token = parser.nextToken();
            if (token.isStructStart()) {
                field.skip(token, parser, budget, depth + 1);
            }
        }
        skipRest(field == null ? parser.nextToken() : parser.currentToken(), parser);
    }

    private void learnFields(JsonParser parser, NameBudget budget, int depth) throws IOException {
        JsonSkipper previous = null;
        JsonToken token = parser.nextToken();
        for (int count = 0; token == JsonToken.FIELD_NAME && count < MAX_FIELDS; count++) {
            if (!JsonFieldPredictor.canGuess(parser.currentName(), budget)) {
                break;
            }
            JsonSkipper field = new JsonSkipper(parser.currentName());
            if (previous == null) {
                firstField = field;
            } else {
                previous.nextField = field;
            }
            field.skip(parser.nextToken(), parser, budget, depth + 1);
            previous = field;
            token = parser.nextToken();
        }
        skipRest(token, parser);
    }

    /** @param current a name, or the object's end */
    private static void skipRest(JsonToken current, JsonParser parser) throws IOException {
        for (JsonToken token = current; token == JsonToken.FIELD_NAME; token = parser.nextToken()) {
            parser.nextToken();
            parser.skipChildren();
        }
    }
}
