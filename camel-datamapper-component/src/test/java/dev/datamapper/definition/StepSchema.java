package dev.datamapper.definition;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.datamapper.step.StepOption;
import dev.datamapper.step.StepType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Adds the table of steps to the JSON Schema's definition of a step. Several verbs may share an option's key. */
final class StepSchema {
    private StepSchema() {}

    static void addTo(ObjectNode step, List<StepType> types) {
        ObjectNode properties = step.withObjectProperty("properties");
        for (StepType type : types) {
            step.withArrayProperty("oneOf").addObject().putArray("required").add(type.verb());
            properties.set(
                    type.verb(),
                    valueOf(type.argument()).put("description", type.argument().description()));
        }
        Map<String, List<StepType>> typesByOption = new LinkedHashMap<>();
        types.forEach(type -> type.options()
                .forEach(option -> typesByOption
                        .computeIfAbsent(option.key(), key -> new ArrayList<>())
                        .add(type)));
        typesByOption.forEach((key, owners) -> addOption(step, key, owners));
    }

    private static void addOption(ObjectNode step, String key, List<StepType> owners) {
        Set<ObjectNode> values = new LinkedHashSet<>();
        StringJoiner description = new StringJoiner(" ");
        ArrayNode verbs = step.arrayNode();
        for (StepType owner : owners) {
            StepOption option = owner.options().stream()
                    .filter(own -> own.key().equals(key))
                    .findFirst()
                    .orElseThrow();
            values.add(valueOf(option));
            description.add("Of " + owner.verb() + ": "
                    + Character.toLowerCase(option.description().charAt(0))
                    + option.description().substring(1));
            verbs.addObject().putArray("required").add(owner.verb());
        }
        ObjectNode value = values.size() == 1
                ? values.iterator().next()
                : step.objectNode().set("anyOf", step.arrayNode().addAll(values));
        step.withObjectProperty("properties").set(key, value.put("description", description.toString()));
        step.withObjectProperty("dependencies")
                .set(
                        key,
                        owners.size() == 1
                                ? verbs.get(0).get("required")
                                : step.objectNode().set("anyOf", verbs));
    }

    private static ObjectNode valueOf(StepOption option) {
        ObjectNode value = JsonNodeFactory.instance.objectNode();
        switch (option.kind()) {
            case FIELDS -> value.putArray("allOf").add(reference("fields"));
            case EXPRESSION, CONDITION -> value.putArray("allOf").add(reference("expression"));
            case EXPRESSIONS ->
                value.putArray("anyOf")
                        .add(reference("expression"))
                        .addObject()
                        .put("type", "array")
                        .set("items", reference("expression"));
            case COUNT -> value.put("type", "integer").put("minimum", 0);
            case KEY_PAIRS -> {
                ArrayNode forms = value.putArray("anyOf").add(reference("expression"));
                forms.addObject().put("type", "array").set("items", reference("expression"));
                forms.addObject().put("type", "object").set("additionalProperties", reference("expression"));
            }
            case TEXT, NAME, FILE, INPUT ->
                value.putArray("type").add("string").add("number").add("boolean");
            case FLAG -> value.put("type", "boolean").put("default", false);
            case CHOICE -> option.choices().forEach(value.putArray("enum")::add);
        }
        return value;
    }

    private static ObjectNode reference(String definition) {
        return JsonNodeFactory.instance.objectNode().put("$ref", "#/definitions/" + definition);
    }
}
