package dev.datamapper.format.schema;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;

/** What both validators do around their own work. */
@FunctionalInterface
interface Validation {
    void check() throws IOException;

    static void run(SchemaValidator validator, Resource schema, Input input, Format format, Validation validation) {
        if (input.content() instanceof Input.Objects) {
            throw new ValueException(schema.fileName() + " cannot validate Java objects: pass the document itself");
        } else if (!validator.accepts(format)) {
            throw new ValueException(schema.fileName() + " cannot validate data in the format " + format);
        }
        try {
            validation.check();
        } catch (SourceException e) {
            throw new ValueException(String.valueOf(e.getMessage()));
        } catch (CharacterCodingException e) {
            throw new ValueException(String.valueOf(Decoding.undecodable(0).getMessage()));
        } catch (IOException e) {
            throw new DataMapperException("the data could not be read for validation: " + e.getMessage(), e);
        }
    }
}
