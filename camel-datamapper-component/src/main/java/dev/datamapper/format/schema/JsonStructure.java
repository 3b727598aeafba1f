package dev.datamapper.format.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.datamapper.definition.ValueType;
import dev.datamapper.format.schema.Structure.Child;
import dev.datamapper.format.schema.StructureContent.Openness;
import dev.datamapper.value.FieldName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The structure that a JSON Schema declares. A schema that lists properties is taken to list them all unless it provides
 * for others, because a misspelt name could never be found otherwise.
 */
final class JsonStructure {
    private final JsonNode root;
    private final Map<JsonNode, Structure> structures = Collections.synchronizedMap(new IdentityHashMap<>());

    private JsonStructure(JsonNode root) {
        this.root = root;
    }

    static Structure of(JsonNode root) {
        JsonStructure schema = new JsonStructure(root);
        return schema.structureOf(root).atTop(schema.isList(root));
    }

    private Structure structureOf(JsonNode schema) {
        return structures.computeIfAbsent(schema, key -> new Structure(() -> contentOf(schema, new ArrayList<>())));
    }

    /** @param around the schemas that are being worked out: a list may hold lists like itself */
    private StructureContent contentOf(JsonNode schema, List<JsonNode> around) {
        if (!schema.isObject() || around.contains(schema)) {
            return StructureContent.UNKNOWN;
        }
        around.add(schema);
        List<StructureContent> parts = new ArrayList<>(List.of(ownContent(schema)));
        for (JsonNode part : conjuncts(schema)) {
            parts.add(contentOf(part, around));
        }
        for (List<JsonNode> choice : List.of(alternatives(schema), elements(schema))) {
            parts.add(StructureContent.anyOf(
                    choice.stream().map(branch -> contentOf(branch, around)).toList()));
        }
        for (JsonNode conditional : List.of(schema.path("then"), schema.path("else"))) {
            if (conditional.isObject()) {
                parts.add(contentOf(conditional, around).optional());
            }
        }
        around.remove(around.size() - 1);
        return StructureContent.allOf(parts);
    }

    private StructureContent ownContent(JsonNode schema) {
        Set<String> required = schema.path("required")
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Child> children = new ArrayList<>();
        for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
            JsonNode value = property.getValue();
            boolean isRequired = required.remove(property.getKey());
            children.add(new Child(FieldName.read(property.getKey()), isRequired, isList(value), structureOf(value)));
        }
        boolean listsProperties = !children.isEmpty();
        required.forEach(name -> children.add(new Child(FieldName.read(name), true, false, Structure.UNKNOWN)));
        ValueType type = listsProperties ? ValueType.OBJECT : typeOf(schema);
        JsonNode others = schema.path("additionalProperties");
        boolean open = schema.has("patternProperties")
                || (others.isMissingNode()
                        ? !listsProperties && (type == ValueType.OBJECT || type == ValueType.UNKNOWN)
                        : others.asBoolean(true));
        return new StructureContent(children, open ? Openness.ANY_NAME : Openness.CLOSED, type);
    }

    private boolean isList(JsonNode schema) {
        return typeNames(schema).contains("array")
                || schema.has("items")
                || Stream.concat(conjuncts(schema).stream(), alternatives(schema).stream())
                        .anyMatch(this::isList);
    }

    /** The schemas that apply together with this one. */
    private List<JsonNode> conjuncts(JsonNode schema) {
        return Stream.concat(
                        Stream.of(JsonSchemaBundle.referredBy(schema, root)),
                        schema.path("allOf").valueStream())
                .filter(JsonNode::isObject)
                .toList();
    }

    /** A null says nothing about the names or the type of the other alternatives. */
    private static List<JsonNode> alternatives(JsonNode schema) {
        return Stream.concat(
                        schema.path("anyOf").valueStream(), schema.path("oneOf").valueStream())
                .filter(branch -> !branch.path("type").asText().equals("null"))
                .toList();
    }

    private static List<JsonNode> elements(JsonNode schema) {
        return Stream.of(schema.path("prefixItems"), schema.path("items"), schema.path("additionalItems"))
                .flatMap(items -> items.isArray() ? items.valueStream() : Stream.of(items))
                .filter(JsonNode::isObject)
                .toList();
    }

    private static List<String> typeNames(JsonNode schema) {
        JsonNode type = schema.path("type");
        return (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(JsonNode::asText)
                .filter(name -> !name.equals("null"))
                .toList();
    }

    private static ValueType typeOf(JsonNode schema) {
        return typeNames(schema).stream()
                .map(name -> switch (name) {
                    case "string" -> typeOfText(schema.path("format").asText());
                    case "integer" -> ValueType.INTEGER;
                    case "number" -> ValueType.DECIMAL;
                    case "boolean" -> ValueType.BOOLEAN;
                    case "object" -> ValueType.OBJECT;
                    default -> ValueType.UNKNOWN;
                })
                .reduce(StructureContent::either)
                .orElse(ValueType.UNKNOWN);
    }

    private static ValueType typeOfText(String format) {
        return switch (format) {
            case "date" -> ValueType.DATE;
            case "date-time" -> ValueType.DATETIME;
            default -> ValueType.STRING;
        };
    }
}
