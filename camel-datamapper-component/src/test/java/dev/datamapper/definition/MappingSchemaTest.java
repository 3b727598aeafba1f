package dev.datamapper.definition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.datamapper.cases.MappingCase;
import dev.datamapper.conversion.Json;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.definition.yaml.YamlParser;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Problem;
import dev.datamapper.problem.Problems;
import dev.datamapper.step.StepTypes;
import dev.datamapper.tooling.Explanation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the JSON Schema that editors use to what the loader accepts. */
class MappingSchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static JsonNode schema() throws IOException {
        return JSON.readTree(Mapping.class.getResource("/dev/datamapper/mapping.schema.json"));
    }

    private static JsonNode tree(String yaml) throws IOException {
        Node root = YamlParser.parse("mapping.yaml", yaml, Limits.DEFAULT, new Problems())
                .orElseThrow();
        return JSON.readTree(Json.write(YamlLiterals.of(root, Limits.DEFAULT)));
    }

    @Test
    void isWhatTheGeneratorMakes() throws IOException {
        JsonNode generated = MappingSchemaGenerator.generate();
        Files.writeString(Path.of("target/mapping.schema.json"), generated.toPrettyString() + "\n");

        assertThat(schema().equals(generated))
                .as("docs/mapping.schema.json is current; if not, copy target/mapping.schema.json over it")
                .isTrue();
    }

    @Test
    void noFormatCanClaimAKeyThatAllFormatsHave() throws IOException {
        JsonNode sections = JSON.readTree(getClass().getResource("/mapping.schema.base.json"))
                .get("definitions");
        Function<String, Stream<String>> keysOf =
                name -> sections.get(name).get("properties").propertyStream().map(Map.Entry::getKey);

        assertThat(FormatKeys.OF_EVERY_SOURCE)
                .hasSameElementsAs(
                        Stream.of("source", "lookup", "input").flatMap(keysOf).toList());
        assertThat(FormatKeys.OF_EVERY_TARGET)
                .hasSameElementsAs(
                        Stream.of("target", "namedTarget").flatMap(keysOf).toList());
        FormatDescription greedy = new FormatDescription() {
            @Override
            public String name() {
                return "greedy";
            }

            @Override
            public String contentType() {
                return "text/plain";
            }

            @Override
            public List<FormatOption> sourceOptions() {
                return List.of(new FormatOption("locale", "Its own.", "{}"));
            }
        };
        assertThatThrownBy(() -> FormatKeys.refuseCommonKeys(greedy))
                .hasMessageContaining("lists source.locale as an option of its own");
    }

    @Test
    void acceptsEveryValidCaseAndNoMisspeltKey() throws IOException {
        Schema schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema());
        for (MappingCase found : MappingCase.below(Path.of("src/test/resources/cases"))) {
            if (Explanation.of(Resource.of(found.mapping()), new LoadOptions())
                    .problems()
                    .isEmpty()) {
                assertThat(schema.validate(tree(Files.readString(found.mapping()))))
                        .as("%s", found)
                        .isEmpty();
            }
        }
        assertThat(schema.validate(tree("steps: [{map: {A: {form: a}}}]"))).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /properties                        | {KEY}
            /definitions/source/properties     | source: {KEY}
            /definitions/target/properties     | target: {KEY}
            /definitions/target/properties/split/properties | target: {split: {KEY}}
            /definitions/namedTarget/properties | targets: {t: {KEY}}
            /definitions/check/properties      | source: {checks: [{KEY}]}
            /definitions/column/properties     | source: {columns: {A: {KEY}}}
            /definitions/layout/properties     | source: {layouts: {A: {KEY}}}
            /definitions/parameter/properties  | parameters: {P: {KEY}}
            /definitions/lookup/properties     | lookups: {t: {KEY}}
            /definitions/input/properties      | inputs: {t: {KEY}}
            /definitions/field/properties      | steps: [{map: {A: {KEY}}}]
            /definitions/step/properties       | steps: [EACH_STEP]
            """)
    void knowsAndDescribesExactlyTheKeysOfTheLoader(String pointer, String yaml) throws IOException {
        String steps = StepTypes.all().stream()
                .map(type -> "{" + type.verb() + ": a, KEY}")
                .collect(Collectors.joining(", "));
        List<String> taken = Explanation.of(
                        Mappings.file(yaml.replace("EACH_STEP", steps).replace("KEY", "zzzzzzzzzzzz: 1")),
                        new LoadOptions())
                .problems()
                .stream()
                .map(Problem::message)
                .filter(message -> message.contains("; it takes "))
                .flatMap(message ->
                        Stream.of(message.replaceFirst(".*; it takes ", "").split(", ")))
                .toList();
        JsonNode properties = schema().at(pointer);

        assertThat(properties.fieldNames()).toIterable().hasSameElementsAs(taken);
        assertThat(properties.valueStream()).allMatch(property -> property.hasNonNull("description"));
    }
}
