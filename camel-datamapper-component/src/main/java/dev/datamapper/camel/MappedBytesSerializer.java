package dev.datamapper.camel;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.datamapper.definition.FormatTrait;
import java.io.IOException;

/** Lets Jackson write a result: JSON as itself, JSON Lines as a list, other text as a string and a workbook as binary. */
final class MappedBytesSerializer extends JsonSerializer<MappedBytes> {
    @Override
    public void serialize(MappedBytes result, JsonGenerator out, SerializerProvider provider) throws IOException {
        boolean isJson = result.format().has(FormatTrait.JSON_SYNTAX);
        if (isJson && result.format().has(FormatTrait.DOCUMENT)) {
            copyValues(result, out);
        } else if (isJson) {
            out.writeStartArray();
            copyValues(result, out);
            out.writeEndArray();
        } else if (result.charset() == null) {
            out.writeBinary(result.toByteArray());
        } else {
            out.writeString(MappedBytesConverter.decoded(result));
        }
    }

    private static void copyValues(MappedBytes result, JsonGenerator out) throws IOException {
        try (JsonParser parser = ResultJsonCopier.parser(result)) {
            while (parser.nextToken() != null) {
                ResultJsonCopier.copyValue(parser, out);
            }
        }
    }
}
