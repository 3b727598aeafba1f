package dev.datamapper.definition;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.datamapper.step.StepTypes;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Makes {@code docs/mapping.schema.json} from a base and from what the formats and steps say of their own keys. */
final class MappingSchemaGenerator {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ObjectNode schema;

    private MappingSchemaGenerator() throws IOException {
        schema = (ObjectNode) JSON.readTree(MappingSchemaGenerator.class.getResource("/mapping.schema.base.json"));
    }

    static ObjectNode generate() throws IOException {
        MappingSchemaGenerator generator = new MappingSchemaGenerator();
        StepSchema.addTo(generator.schema.withObject("/definitions/step"), StepTypes.all());
        generator.addFormats(FormatCatalog.of(null));
        return generator.schema;
    }

    private void addFormats(FormatCatalog formats) throws IOException {
        addSection("source", formats.all(), FormatDescription::sourceOptions);
        addInput();
        addSection("lookup", formats.all(), FormatDescription::sourceOptions);
        addSection("target", formats.targets(), FormatDescription::targetOptions);
        schema.withObject("/definitions/namedTarget/properties")
                .setAll(schema.withObject("/definitions/target/properties").deepCopy());
    }

    /** An input takes every option of the source. */
    private void addInput() {
        ObjectNode properties = schema.withObject("/definitions/input/properties");
        properties.setAll(schema.withObject("/definitions/source/properties").deepCopy());
    }

    private void addSection(String name, List<Format> formats, Function<FormatDescription, List<FormatOption>> options)
            throws IOException {
        ObjectNode properties = schema.withObject("/definitions/" + name + "/properties");
        for (Format format : formats) {
            properties.withArray("/format/enum").add(format.toString());
            for (FormatOption option : options.apply(format.description())) {
                ObjectNode property = JSON.createObjectNode().put("description", option.description());
                property.setAll((ObjectNode) JSON.readTree(option.schema()));
                if (property.remove("definitions") instanceof ObjectNode definitions) {
                    schema.withObject("/definitions").setAll(definitions);
                }
                JsonNode earlier = properties.replace(option.key(), property);
                if (earlier != null && !earlier.equals(property)) {
                    throw new IllegalStateException("formats disagree on " + name + "." + option.key());
                }
            }
        }
    }
}
