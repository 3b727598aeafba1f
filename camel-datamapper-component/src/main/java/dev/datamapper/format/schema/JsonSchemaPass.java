package dev.datamapper.format.schema;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.path.NodePath;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks one JSON text. The validator takes only trees, so lists and objects are taken apart here as far as their schema
 * allows: a large document then needs little memory, and a fault gets its own line.
 */
final class JsonSchemaPass {
    /** Takes what does not fit. Unless it throws, the check goes on. */
    @FunctionalInterface
    interface Violations {
        void add(List<Object> path, String cause, long line);
    }

    private final Violations violations;
    private final JsonTrees trees;
    private final JsonParser parser;
    private final long linesBefore;

    /** The names and positions that lead to the current value. */
    private final List<Object> path = new ArrayList<>();

    JsonSchemaPass(Violations violations, JsonTrees trees, JsonParser parser, long linesBefore) {
        this.violations = violations;
        this.trees = trees;
        this.parser = parser;
        this.linesBefore = linesBefore;
    }

    /** Checks the value on whose first token the parser stands. */
    void check(JsonSchemaPart part) throws IOException {
        long line = linesBefore + parser.currentTokenLocation().getLineNr();
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_ARRAY && part.resolved().checksPiecewise("array")) {
            checkList(part.resolved(), line);
        } else if (token == JsonToken.START_OBJECT && part.resolved().checksPiecewise("object")) {
            checkObject(part.resolved(), line);
        } else {
            checkTree(part, line);
        }
    }

    private void checkList(JsonSchemaPart list, long line) throws IOException {
        JsonSchemaPart items = list.items();
        long count = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            checkInside(count++, items);
        }
        if (count < list.keyword("minItems").asLong(0)) {
            violation("must have at least " + list.keyword("minItems") + " items but has " + count, line);
        } else if (count > list.keyword("maxItems").asLong(Long.MAX_VALUE)) {
            violation("must have at most " + list.keyword("maxItems") + " items but has " + count, line);
        }
    }

    private void checkObject(JsonSchemaPart object, long line) throws IOException {
        List<String> missing = new ArrayList<>();
        object.keyword("required").forEach(name -> missing.add(name.asText()));
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            missing.remove(name);
            JsonSchemaPart property = object.property(name);
            if (property == null && !object.keyword("additionalProperties").asBoolean(true)) {
                violation("property " + Wording.quote(name) + " is not allowed", line);
            }
            checkInside(name, property);
        }
        if (!missing.isEmpty()) {
            violation("required property " + Wording.quote(missing.get(0)) + " not found", line);
        }
    }

    private void checkInside(Object step, @Nullable JsonSchemaPart part) throws IOException {
        if (part == null) {
            parser.skipChildren();
            return;
        }
        path.add(step);
        check(part);
        path.remove(path.size() - 1);
    }

    private void checkTree(JsonSchemaPart part, long line) throws IOException {
        int depth = path.size();
        for (com.networknt.schema.Error fault : part.schema().validate(trees.read(parser))) {
            NodePath inside = fault.getInstanceLocation();
            for (int i = 0; i < inside.getNameCount(); i++) {
                path.add(inside.getElement(i));
            }
            JsonNode value = fault.getInstanceNode();
            String shown = value != null && value.isValueNode() ? Wording.quote(value.asText()) + ": " : "";
            violation(shown + fault.getMessage(), line);
            path.subList(depth, path.size()).clear();
        }
    }

    private void violation(String cause, long line) {
        violations.add(path, cause, line);
    }
}
