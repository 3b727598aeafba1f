package dev.datamapper.format.schema;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ValueNode;
import dev.datamapper.format.json.JsonParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.io.IOException;
import java.math.BigDecimal;

/** Reads JSON into the trees that the validator takes, with exact numbers and within the limits. */
final class JsonTrees {
    private final JsonParsers parsers;
    private final ObjectReader reader;

    JsonTrees(Limits limits) {
        parsers = new JsonParsers(limits);
        reader = new ObjectMapper()
                .readerFor(JsonNode.class)
                .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .without(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
                .with(new JsonNodeFactory() {
                    @Override
                    public ValueNode numberNode(BigDecimal number) {
                        return super.numberNode(limits.checkDigits(number));
                    }
                });
    }

    JsonParsers parsers() {
        return parsers;
    }

    /** Reads the value on whose first token the parser stands. */
    JsonNode read(JsonParser parser) throws IOException {
        try {
            return reader.readValue(parser);
        } catch (NumberFormatException e) {
            throw new ValueException("a number's exponent is too large");
        }
    }
}
