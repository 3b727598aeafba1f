package dev.datamapper.camel;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import java.io.IOException;

/** Copies JSON that a run wrote. The run kept to the limits, so none applies here. */
final class ResultJsonCopier {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private ResultJsonCopier() {}

    static JsonParser parser(MappedBytes json) throws IOException {
        Input input = new Input(new Input.Bytes(json::open, json.charset(), true, null, null), null, null);
        return FACTORY.createParser(Decoding.open(input, null));
    }

    /** Copies the value that starts at the parser's token. Numbers keep their digits. */
    static void copyValue(JsonParser parser, JsonGenerator out) throws IOException {
        int depth = 0;
        do {
            JsonToken token = parser.currentToken();
            if (token.isNumeric()) {
                out.writeNumber(parser.getText());
            } else {
                out.copyCurrentEvent(parser);
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        } while (depth > 0 && parser.nextToken() != null);
    }
}
