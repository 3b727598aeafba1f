package dev.datamapper.format.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A part of a JSON Schema, and whether a list or an object can be checked against it piece by piece. */
final class JsonSchemaPart {
    private static final Set<String> PIECEWISE =
            Set.of("type", "properties", "required", "additionalProperties", "items", "minItems", "maxItems");

    /** The keywords that need to see all of a list or an object at once. */
    private static final Set<String> AT_ONCE = Set.of(
            "allOf",
            "anyOf",
            "oneOf",
            "not",
            "if",
            "enum",
            "const",
            "dependencies",
            "dependentRequired",
            "dependentSchemas",
            "patternProperties",
            "propertyNames",
            "minProperties",
            "maxProperties",
            "unevaluatedProperties",
            "unevaluatedItems",
            "uniqueItems",
            "contains",
            "prefixItems",
            "additionalItems");

    private final Schema top;
    private final Schema schema;
    private final NodePath path;
    private final JsonNode node;
    private final boolean piecewise;
    private final Map<NodePath, JsonSchemaPart> parts;
    private final Map<String, JsonSchemaPart> properties = new ConcurrentHashMap<>();
    private final @Nullable NodePath referred;

    JsonSchemaPart(Schema top) {
        this(top, top, pathOf("#"), new ConcurrentHashMap<>());
    }

    private JsonSchemaPart(Schema top, Schema schema, NodePath path, Map<NodePath, JsonSchemaPart> parts) {
        this.top = top;
        this.schema = schema;
        this.path = path;
        this.parts = parts;
        node = schema.getSchemaNode();
        boolean refers = node.has(JsonSchemaBundle.REF);
        boolean needsAll = AT_ONCE.stream()
                        .anyMatch(keyword ->
                                node.has(keyword) && node.get(keyword).asBoolean(true))
                || node.path("items").isArray();
        piecewise = node.isObject() && !needsAll && !refers;
        referred = refers && !needsAll && node.properties().stream().noneMatch(member -> isRule(member.getKey()))
                ? pathOf(node.get(JsonSchemaBundle.REF).asText())
                : null;
    }

    Schema schema() {
        return schema;
    }

    JsonNode keyword(String name) {
        return node.path(name);
    }

    /** The part that this one only refers to, or else itself. */
    JsonSchemaPart resolved() {
        return referred == null ? this : at(referred).resolved();
    }

    /** @param type {@code array} or {@code object} */
    boolean checksPiecewise(String type) {
        JsonNode types = node.path("type");
        return piecewise
                && (types.isMissingNode()
                        || types.asText().equals(type)
                        || types.valueStream().anyMatch(name -> name.asText().equals(type)));
    }

    /** The schema of every element; null when there is none. */
    @Nullable
    JsonSchemaPart items() {
        return node.has("items") && !node.get("items").isArray() ? at(path.append("items")) : null;
    }

    /** The schema of a property; null when there is none. */
    @Nullable
    JsonSchemaPart property(String name) {
        if (node.path("properties").has(name)) {
            return properties.computeIfAbsent(
                    name, key -> at(path.append("properties").append(name)));
        }
        return node.path("additionalProperties").isObject() ? at(path.append("additionalProperties")) : null;
    }

    private static NodePath pathOf(String reference) {
        return reference.equals("#") ? new NodePath(PathType.JSON_POINTER) : SchemaLocation.Fragment.of(reference);
    }

    private static boolean isRule(String keyword) {
        return PIECEWISE.contains(keyword) || AT_ONCE.contains(keyword);
    }

    private JsonSchemaPart at(NodePath place) {
        return parts.computeIfAbsent(place, key -> {
            synchronized (top) {
                return new JsonSchemaPart(top, place.getNameCount() == 0 ? top : top.getSubSchema(place), place, parts);
            }
        });
    }
}
