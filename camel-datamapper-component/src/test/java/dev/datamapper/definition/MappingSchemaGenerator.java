package dev.datamapper.definition;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.datamapper.step.StepTypes;
import java.io.IOException;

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
        return generator.schema;
    }
}
