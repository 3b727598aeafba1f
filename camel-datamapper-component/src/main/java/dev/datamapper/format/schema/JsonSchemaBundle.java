package dev.datamapper.format.schema;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Input;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.ResourceBytes;
import dev.datamapper.format.json.JsonParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A JSON Schema with the files that it refers to, as one tree in which every {@code $ref} is a pointer from the top. No
 * address is left in it, so the validator has nothing to fetch.
 */
final class JsonSchemaBundle {
    static final String REF = "$ref";

    private static final String DEFINITIONS = "definitions";
    private static final Set<String> DATA = Set.of("enum", "const", "default", "examples", "example");
    private static final Set<String> BY_NAME =
            Set.of("properties", "patternProperties", "dependencies", "dependentSchemas", DEFINITIONS, "$defs");

    /**
     * Where a part of a schema stands.
     *
     * @param file its file's pointer
     * @param base the pointer of the nearest schema around it that has an id
     */
    private record SchemaScope(Resource resource, String file, String base, String id) {}

    private record Reference(ObjectNode container, String target, SchemaScope scope) {}

    private final Limits limits;
    private final JsonTrees trees;
    private final ObjectNode root;
    private final String declaredDraft;
    private final Map<String, String> filesByLocation = new HashMap<>();
    private final Map<String, String> pointersById = new HashMap<>();
    private final List<Reference> references = new ArrayList<>();
    private boolean hasOldIds;

    /** @throws ValueException when a file is not a schema, or a reference leads nowhere */
    JsonSchemaBundle(Resource main, Limits limits) {
        this.limits = limits;
        trees = new JsonTrees(limits);
        root = read(main);
        declaredDraft = root.path("$schema").asText();
        add(main, root, "");
        // Resolving a reference may bring in a file with more of them.
        for (int index = 0; index < references.size(); index++) {
            Reference reference = references.get(index);
            reference.container().put(REF, "#" + resolve(reference.target(), reference.scope()));
        }
        refuseEndlessReferences();
    }

    ObjectNode root() {
        return root;
    }

    /** The main file's {@code $schema}; empty when it has none. */
    String declaredDraft() {
        return declaredDraft;
    }

    /** Whether it uses {@code id}, as only the drafts up to 4 do. */
    boolean hasOldIds() {
        return hasOldIds;
    }

    /** The schema that this one refers to; a missing node when it has no {@code $ref}. */
    static JsonNode referredBy(JsonNode schema, JsonNode root) {
        JsonNode reference = schema.path(REF);
        return reference.isTextual() ? root.at(reference.textValue().substring(1)) : MissingNode.getInstance();
    }

    static String pointer(String parent, String name) {
        return parent + "/" + name.replace("~", "~0").replace("/", "~1");
    }

    private ObjectNode read(Resource resource) {
        try (ParserInput input = ParserInput.ofJson(Input.of(ResourceBytes.of(resource, limits)), null);
                JsonParser parser = trees.parsers().open(input)) {
            try {
                if (parser.nextToken() != null && trees.read(parser) instanceof ObjectNode schema) {
                    JsonParsers.expectEnd(parser);
                    return schema;
                }
                throw SchemaFiles.unusable(resource, "it is neither an XSD nor a JSON object");
            } catch (JsonProcessingException e) {
                throw SchemaFiles.unusable(
                        resource, trees.parsers().explain(e, parser).getMessage());
            }
        } catch (IOException e) {
            throw SchemaFiles.unusable(resource, e.getMessage());
        }
    }

    private void add(Resource resource, ObjectNode schema, String pointer) {
        filesByLocation.put(resource.location(), pointer);
        visit(schema, pointer, new SchemaScope(resource, pointer, pointer, ""));
    }

    private void visit(JsonNode node, String pointer, SchemaScope outer) {
        if (node instanceof ObjectNode schema) {
            SchemaScope scope = takeIds(schema, pointer, outer);
            if (schema.get("properties") instanceof ObjectNode properties) {
                // Some generators put their own notes among the properties.
                properties.removeIf(JsonNode::isTextual);
            }
            for (String keyword : List.of(REF, "$dynamicRef", "$recursiveRef")) {
                takeText(schema, keyword).ifPresent(target -> references.add(new Reference(schema, target, scope)));
            }
            for (Map.Entry<String, JsonNode> member : schema.properties()) {
                String inner = pointer(pointer, member.getKey());
                if (BY_NAME.contains(member.getKey())) {
                    member.getValue()
                            .properties()
                            .forEach(named -> visit(named.getValue(), pointer(inner, named.getKey()), scope));
                } else if (!DATA.contains(member.getKey())) {
                    visit(member.getValue(), inner, scope);
                }
            }
        }
        for (int index = 0; node.isArray() && index < node.size(); index++) {
            visit(node.get(index), pointer + "/" + index, outer);
        }
    }

    /** Notes and removes what would give the schema an address. */
    private SchemaScope takeIds(ObjectNode schema, String pointer, SchemaScope outer) {
        takeText(schema, "$schema");
        hasOldIds |= schema.path("id").isTextual();
        String id = takeText(schema, "$id").or(() -> takeText(schema, "id")).orElse("#");
        SchemaScope scope = outer;
        if (!id.startsWith("#")) {
            scope = new SchemaScope(
                    outer.resource(), outer.file(), pointer, absolute(id.replaceFirst("#$", ""), outer));
            pointersById.putIfAbsent(scope.id(), pointer);
        } else if (id.length() > 1) {
            pointersById.put(scope.base() + id, pointer);
        }
        String base = scope.base();
        for (String keyword : List.of("$anchor", "$dynamicAnchor")) {
            takeText(schema, keyword).ifPresent(anchor -> pointersById.put(base + "#" + anchor, pointer));
        }
        return scope;
    }

    private static Optional<String> takeText(ObjectNode schema, String keyword) {
        return schema.path(keyword).isTextual()
                ? Optional.of(schema.remove(keyword).textValue())
                : Optional.empty();
    }

    private String resolve(String target, SchemaScope scope) {
        String[] parts = target.split("#", 2);
        String fragment = parts.length == 1 ? "" : unescaped(parts[1]);
        List<String> bases =
                parts[0].isEmpty() ? List.of(scope.base(), scope.file()) : List.of(locate(parts[0], scope));
        for (String base : bases) {
            String pointer = fragment.isEmpty() || fragment.startsWith("/")
                    ? base + fragment
                    : pointersById.get(base + "#" + fragment);
            if (pointer != null && !root.at(pointer).isMissingNode()) {
                return pointer;
            }
        }
        throw SchemaFiles.unusable(scope.resource(), "there is nothing at the $ref " + Wording.quote(target));
    }

    /** The pointer of the schema that has this id, or else of the file at this path. */
    private String locate(String address, SchemaScope scope) {
        String known = pointersById.get(absolute(address, scope));
        if (known != null) {
            return known;
        }
        Resource resource = SchemaFiles.resolve(scope.resource(), address, filesByLocation.size());
        String pointer = filesByLocation.get(resource.location());
        if (pointer == null) {
            String name = "referred-file-" + filesByLocation.size();
            ObjectNode schema = read(resource);
            root.withObjectProperty(DEFINITIONS).set(name, schema);
            pointer = pointer("/" + DEFINITIONS, name);
            add(resource, schema, pointer);
        }
        return pointer;
    }

    private static String absolute(String address, SchemaScope scope) {
        try {
            return URI.create(scope.id()).resolve(address).toString();
        } catch (IllegalArgumentException notAUri) {
            return address;
        }
    }

    private static String unescaped(String fragment) {
        try {
            return URLDecoder.decode(fragment.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEscaped) {
            return fragment;
        }
    }

    /** A schema may contain itself, but not be itself: no data would ever end that. */
    private void refuseEndlessReferences() {
        IdentityHashMap<JsonNode, Boolean> finished = new IdentityHashMap<>();
        for (Reference reference : references) {
            if (leadsToItself(reference.container(), root, finished)) {
                throw SchemaFiles.unusable(
                        reference.scope().resource(),
                        "the $ref " + Wording.quote(reference.target()) + " leads in a circle");
            }
        }
    }

    private static boolean leadsToItself(JsonNode schema, JsonNode root, IdentityHashMap<JsonNode, Boolean> finished) {
        if (!schema.isObject()) {
            return false;
        }
        Boolean known = finished.putIfAbsent(schema, false);
        if (known != null) {
            return !known;
        }
        List<JsonNode> parts = new ArrayList<>(List.of(referredBy(schema, root)));
        Stream.of("allOf", "anyOf", "oneOf")
                .forEach(keyword -> schema.path(keyword).forEach(parts::add));
        Stream.of("not", "if", "then", "else").map(schema::path).forEach(parts::add);
        boolean endless = parts.stream().anyMatch(part -> leadsToItself(part, root, finished));
        finished.put(schema, true);
        return endless;
    }
}
