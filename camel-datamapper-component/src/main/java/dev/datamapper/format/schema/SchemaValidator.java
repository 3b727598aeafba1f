package dev.datamapper.format.schema;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Input;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Checks data against an XSD or a JSON Schema. Made on loading, and shared by all threads. */
public sealed interface SchemaValidator permits XsdValidator, JsonSchemaValidator {
    /** @throws ValueException when the file is not a usable XSD or JSON Schema */
    static SchemaValidator of(Resource schema, Limits limits) {
        return SchemaFiles.isXml(schema, limits)
                ? new XsdValidator(schema, limits)
                : new JsonSchemaValidator(schema, limits);
    }

    /** Whether it can check data of this format: XML by an XSD, JSON and JSON Lines by a JSON Schema. */
    boolean accepts(Format format);

    /**
     * Reads the whole input, which must be bytes or text. One that holds nothing but white space passes.
     *
     * @throws ValueException for the first fault, with its line
     */
    default void validate(Input input, Format format, @Nullable Charset encoding) {
        validate(input, format, encoding, null);
    }

    /** @param faults takes all that does not fit the schema; with null, the first of that is thrown */
    void validate(Input input, Format format, @Nullable Charset encoding, @Nullable OutputFaults faults);
}
