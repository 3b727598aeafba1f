package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.cli.studio.view.ChainView;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.tooling.StepForm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every key of the mapping's JSON Schema shows on the page: as a control, as a card of the chain, or as a tree. */
class LanguageCoverageTest {
    /**
     * Where an object of the language stands.
     *
     * @param mapping has {@code %s} for the object's entries
     * @param prefix of its controls' keys
     */
    private record Place(String mapping, int stage, String field, String prefix) {}

    private static final Map<String, Place> PLACES = Map.ofEntries(
            Map.entry("", new Place("{%s}", 2, null, "")),
            Map.entry("source", new Place("source: {%s}", 0, null, "")),
            Map.entry("target", new Place("target: {%s}", 1, null, "")),
            Map.entry("target/split", new Place("target: {split: {%s}}", 1, null, "split/")),
            Map.entry("namedTarget", new Place("targets: {a: {%s}}", 3, null, "")),
            Map.entry("namedTarget/split", new Place("targets: {a: {split: {%s}}}", 3, null, "split/")),
            Map.entry("input", new Place("inputs: {a: {%s}}", 3, null, "")),
            Map.entry("step", new Place("steps: [{%s}]", 1, null, "")),
            Map.entry("field", new Place("steps: [{group: {A: {%s}}}]", 1, "A", "")),
            Map.entry("branch", new Place("steps: [{map: {A: {when: [{%s}]}}}]", 1, "A", "when/0/")),
            Map.entry("check", new Place("source: {checks: [{%s}]}", 0, null, "checks/0/")),
            Map.entry("parameter", new Place("parameters: {P: {%s}}", 2, null, "parameters/0/")),
            Map.entry("lookup", new Place("lookups: {a: {%s}}", 2, null, "lookups/0/")),
            Map.entry("column", new Place("source: {columns: {A: {%s}}}", 0, null, "columns/0/")),
            Map.entry("layout", new Place("source: {layouts: {A: {%s}}}", 0, null, "layouts/0/")),
            Map.entry(
                    "columnGroup",
                    new Place("source: {layouts: {A: {columns: [{%s}]}}}", 0, null, "layouts/0/columns/0/")));

    /** The cards that these keys have in the chain, with a value that gives one. */
    private static final Map<String, String> CARDS = Map.of(
            "source",
            "{format: csv}",
            "steps",
            "[{limit: 7}]",
            "target",
            "{format: xml}",
            "targets",
            "{b: {}}",
            "inputs",
            "{b: {}}");

    private static JsonNode schema;

    @TempDir
    Path folder;

    @BeforeAll
    static void readSchema() throws IOException {
        schema = new ObjectMapper()
                .readTree(Path.of("../docs/mapping.schema.json").toFile());
    }

    @Test
    void showsEveryKeyThatIsWritten() throws IOException {
        Map<String, JsonNode> objects = objects();
        assertThat(PLACES.keySet()).containsExactlyInAnyOrderElementsOf(objects.keySet());

        for (Map.Entry<String, JsonNode> object : objects.entrySet()) {
            Place place = PLACES.get(object.getKey());
            for (Map.Entry<String, JsonNode> key : object.getValue().properties()) {
                String name = key.getKey();
                ChainView board = board(place, name + ": " + CARDS.getOrDefault(name, valueFor(key.getValue())));
                ChainView without = board(place, "");

                if (CARDS.containsKey(name)) {
                    assertThat(descriptions(board)).as("%s in %s", name, place).isNotEqualTo(descriptions(without));
                } else if (StepForm.named(name).filter(StepForm::makesFields).isPresent()
                        && object.getKey().equals("step")) {
                    assertThat(board.output())
                            .extracting(TreeNode::name)
                            .as(name)
                            .contains("X");
                } else {
                    assertThat(controls(board))
                            .as("%s in %s", name, place)
                            .anyMatch(control -> !control.rare() && shows(control, place.prefix, name));
                }
            }
        }
    }

    @Test
    void offersEveryKeyOfASectionForSomeFormat() throws IOException {
        for (String object : List.of(
                "",
                "source",
                "input",
                "lookup",
                "target",
                "namedTarget",
                "target/split",
                "field",
                "branch",
                "check",
                "parameter",
                "column",
                "layout")) {
            Place place = PLACES.get(object);
            JsonNode keys = objects().get(object);
            List<PanelControl> offered = new ArrayList<>(controls(board(place, "")));
            for (JsonNode format : keys.path("format").path("enum")) {
                offered.addAll(controls(board(place, "format: " + format.asText())));
            }
            Stream<String> origins = offered.stream()
                    .filter(control -> control.key().equals(place.prefix + PanelControl.ORIGIN))
                    .flatMap(control -> control.choices().stream())
                    .map(choice -> place.prefix + choice.value());
            Set<String> reachable = Stream.concat(origins, offered.stream().map(PanelControl::key))
                    .collect(Collectors.toSet());

            assertThat(keys.properties())
                    .extracting(Map.Entry::getKey)
                    .filteredOn(
                            key -> !CARDS.containsKey(key) && !(object.equals("branch") && key.matches("rows|group")))
                    .allSatisfy(key -> assertThat(reachable).as(object).contains(place.prefix + key));
        }
    }

    @Test
    void saysWhereTheYamlHoldsMore() throws IOException {
        String values = IntStream.range(0, 103).mapToObj(n -> "k" + n + ": v").collect(Collectors.joining(", "));
        Desk desk = Desk.ofOrders(
                folder,
                "steps: [{map: &all {A: Id}}]\ntarget: {header: *all, colour: red}\nlookups: {a: {values: {" + values
                        + "}}}");

        assertThat(Stream.concat(
                        controls(desk.at(2, null).view().board()).stream(),
                        controls(desk.at(3, null).view().board()).stream()))
                .filteredOn(control -> control.hint().equals("The YAML holds more here"))
                .extracting(PanelControl::label)
                .containsExactly("Header", "colour", "3 more");
    }

    private static boolean shows(PanelControl control, String prefix, String key) {
        return control.kind() != PanelControl.Kind.FIXED
                && (control.key().equals(prefix + key)
                        || (control.key().equals(prefix + PanelControl.ORIGIN)
                                && control.value().equals(key)));
    }

    /** The keys of each object that the schema describes, by its definition and the keys that lead on from there. */
    private static Map<String, JsonNode> objects() {
        Map<String, JsonNode> objects = new LinkedHashMap<>(Map.of("", schema.get("properties")));
        schema.get("definitions")
                .properties()
                .forEach(definition -> collect(definition.getKey(), definition.getValue(), objects));
        return objects;
    }

    private static void collect(String name, JsonNode node, Map<String, JsonNode> objects) {
        if (node.has("properties")) {
            objects.put(name, node.get("properties"));
            node.get("properties")
                    .properties()
                    .forEach(key -> collect(name + "/" + key.getKey(), key.getValue(), objects));
        } else {
            node.forEach(part -> collect(name, part, objects));
        }
    }

    private static String valueFor(JsonNode node) {
        if (node.has("$ref")) {
            return valueFor(schema.at(node.get("$ref").asText().substring(1)));
        } else if (node.has("enum")) {
            return node.get("enum").get(0).toString();
        } else if (!node.has("type") && (node.has("allOf") || node.has("anyOf"))) {
            return valueFor(
                    node.has("allOf")
                            ? node.get("allOf").get(0)
                            : node.get("anyOf").get(0));
        }
        return switch (node.path("type").path(0).asText(node.path("type").asText())) {
            case "object" -> node.has("properties") ? "{}" : "{X: " + valueFor(node.path("additionalProperties")) + "}";
            case "array" -> "[X]";
            case "boolean" -> "true";
            case "integer" -> "1";
            default -> "X";
        };
    }

    private ChainView board(Place place, String entries) throws IOException {
        Desk desk = new Desk(folder, "", null, place.mapping.formatted(entries));
        return desk.at(place.stage, place.field).view().board();
    }

    private static List<String> descriptions(ChainView board) {
        return board.stages().stream()
                .map(card -> card.title() + card.description())
                .toList();
    }

    private static List<PanelControl> controls(ChainView board) {
        return board.panel().controls().stream()
                .flatMap(LanguageCoverageTest::withParts)
                .toList();
    }

    private static Stream<PanelControl> withParts(PanelControl control) {
        return Stream.concat(Stream.of(control), control.controls().stream().flatMap(LanguageCoverageTest::withParts));
    }
}
