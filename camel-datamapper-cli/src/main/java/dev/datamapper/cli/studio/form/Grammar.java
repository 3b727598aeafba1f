package dev.datamapper.cli.studio.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.engine.Mapping;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the mapping's JSON Schema allows at one place. */
public final class Grammar {
    private static final JsonNode SCHEMA = readSchema();
    private static final Grammar ANYTHING = new Grammar(JsonNodeFactory.instance.objectNode());

    public static final Grammar MAPPING = new Grammar(SCHEMA);

    public static final Grammar STEP = MAPPING.at(YamlPath.of("steps", 0)).orElseThrow();
    public static final Grammar FIELD = MAPPING.at(YamlPath.of("headers", "")).orElseThrow();

    private final JsonNode schema;
    private final List<JsonNode> alternatives = new ArrayList<>();
    private final List<String> definitions = new ArrayList<>();

    private Grammar(JsonNode schema) {
        this.schema = schema;
        collect(schema);
    }

    /** Empty where the language has no such place. One item may stand in place of its list. */
    public Optional<Grammar> at(YamlPath place) {
        Optional<Grammar> found = Optional.of(this);
        for (Object step : place.steps()) {
            found = found.flatMap(
                    above -> step instanceof String key ? above.key(key).or(above::entry) : above.item());
        }
        return found;
    }

    /** The keys of the language that may stand here, in the schema's order. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        alternatives.forEach(each -> each.path("properties").fieldNames().forEachRemaining(keys::add));
        return keys;
    }

    public Optional<Grammar> key(String key) {
        return merged(each -> each.path("properties").path(key));
    }

    /** Of a value under a name that the user chooses. */
    public Optional<Grammar> entry() {
        return merged(each -> each.path("additionalProperties")).or(() -> unspecified("object"));
    }

    public Optional<Grammar> item() {
        return merged(each -> each.path("items")).or(() -> unspecified("array"));
    }

    public String description() {
        return schema.path("description").asText();
    }

    /** The words to choose from, if there are only those. */
    public List<String> choices() {
        List<String> choices = new ArrayList<>();
        alternatives.forEach(each -> each.path("enum").forEach(word -> choices.add(word.asText())));
        return isBoolean() ? List.of("true", "false") : choices;
    }

    /** What holds when the key is left out; empty text where the schema does not say. */
    public String byDefault() {
        return schema.path("default").asText();
    }

    /** Whether it may be what the schema defines under this name, such as {@code expression} or {@code fields}. */
    public boolean is(String definition) {
        return definitions.contains(definition);
    }

    /** Whether any YAML will do, as for a fixed value. */
    public boolean isFree() {
        return alternatives.isEmpty();
    }

    public boolean allowsScalar() {
        return isFree()
                || Stream.of("string", "integer", "boolean").anyMatch(this::allows)
                || !choices().isEmpty();
    }

    /** The key that a plain value stands for, as {@code Name: x} does for {@code Name: {from: x}}. */
    public Optional<String> shortKey() {
        return alternatives.stream()
                .filter(each -> allowsScalar() && each.has("properties"))
                .map(each -> each.path("required").path(0).asText(keys().get(0)))
                .findFirst();
    }

    /** Whether it is a field, or a branch of one. */
    public boolean hasOrigin() {
        return is("field") || is("branch");
    }

    /** @param written null where the mapping has nothing */
    public ValueShape shapeOf(@Nullable YamlSpan written) {
        YamlSpan.Kind kind = written == null || written.isNull() ? null : written.kind();
        if (kind == YamlSpan.Kind.ALIAS) {
            return ValueShape.OPAQUE;
        } else if (is("places")) {
            return ValueShape.OUTLINE;
        } else if (kind == YamlSpan.Kind.SCALAR && is("columnGroup")) {
            return ValueShape.TEXT;
        } else if (!keys().isEmpty()) {
            boolean listed = merged(each -> each.path("items")).isPresent();
            return listed ? ValueShape.LIST : kind == YamlSpan.Kind.LIST ? ValueShape.OPAQUE : ValueShape.OBJECT;
        } else if (written != null && written.isCollection()) {
            return shapeOfCollection(written);
        } else if (!choices().isEmpty()) {
            return isBoolean() && schema.has("default") ? ValueShape.FLAG : ValueShape.CHOICE;
        } else if (!allowsScalar() && entry().isPresent()) {
            return kind == null ? ValueShape.ENTRIES : ValueShape.OPAQUE;
        }
        return allows("array") ? ValueShape.LINES : ValueShape.TEXT;
    }

    private ValueShape shapeOfCollection(YamlSpan written) {
        boolean plain = written.parts().stream().allMatch(part -> part.kind() == YamlSpan.Kind.SCALAR);
        if (written.kind() == YamlSpan.Kind.LIST) {
            return item().map(item -> plain && !item.isFree() ? ValueShape.LINES : ValueShape.LIST)
                    .orElse(ValueShape.OPAQUE);
        }
        return entry().map(entry ->
                        plain && allows("array") && entry.is("expression") ? ValueShape.LINES : ValueShape.ENTRIES)
                .orElse(ValueShape.OPAQUE);
    }

    private boolean isBoolean() {
        return alternatives.size() == 1
                && alternatives.get(0).path("type").asText().equals("boolean");
    }

    private boolean allows(String type) {
        return alternatives.stream()
                .map(each -> each.path("type"))
                .anyMatch(types -> types.asText().equals(type)
                        || types.valueStream().anyMatch(one -> one.asText().equals(type)));
    }

    private Optional<Grammar> unspecified(String type) {
        return isFree() || (allows(type) && keys().isEmpty()) ? Optional.of(ANYTHING) : Optional.empty();
    }

    private Optional<Grammar> merged(UnaryOperator<JsonNode> part) {
        List<JsonNode> found =
                alternatives.stream().map(part).filter(JsonNode::isObject).toList();
        if (found.size() < 2) {
            return found.stream().findFirst().map(Grammar::new);
        }
        return Optional.of(new Grammar(JsonNodeFactory.instance
                .objectNode()
                .set("anyOf", JsonNodeFactory.instance.arrayNode().addAll(found))));
    }

    private void collect(JsonNode node) {
        if (node.has("$ref")) {
            String reference = node.path("$ref").asText();
            definitions.add(reference.substring(reference.lastIndexOf('/') + 1));
            collect(SCHEMA.at(reference.substring(1)));
        } else if (node.has("type") || node.has("enum")) {
            alternatives.add(node);
        } else {
            node.path("allOf").forEach(this::collect);
            node.path("anyOf").forEach(this::collect);
        }
    }

    private static JsonNode readSchema() {
        try (InputStream file = Mapping.class.getResourceAsStream("/dev/datamapper/mapping.schema.json")) {
            return new ObjectMapper().readTree(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
