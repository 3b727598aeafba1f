package dev.datamapper.format.schema;

import dev.datamapper.definition.Resource;
import dev.datamapper.format.ResourceBytes;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the files that a schema refers to. */
final class SchemaFiles {
    private static final int MAX_FILES = 2000;
    private static final Pattern ABSOLUTE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|[/\\\\]");

    private SchemaFiles() {}

    /** Tells an XSD from a JSON Schema by its first character. */
    static boolean isXml(Resource schema, Limits limits) {
        String start = new String(ResourceBytes.of(schema, limits), StandardCharsets.ISO_8859_1);
        return start.chars().filter(c -> c == '<' || c == '{').findFirst().orElse('{') == '<';
    }

    /**
     * @param filesSoFar how many the schema has brought in already
     * @throws ValueException when the reference is not a relative path
     */
    static Resource resolve(Resource from, String reference, int filesSoFar) {
        String path = reference.strip().replace("%20", " ");
        if (ABSOLUTE.matcher(path).lookingAt()) {
            throw new ValueException(from.fileName() + " refers to " + Wording.quote(path)
                    + ", but a schema fetches nothing: save that file beside it, and refer to it by a relative path");
        }
        if (filesSoFar > MAX_FILES) {
            throw new ValueException(from.fileName() + " is one of more than " + MAX_FILES + " files in one schema");
        }
        return from.resolve(path);
    }

    static ValueException unusable(Resource schema, @Nullable String reason) {
        return new ValueException(
                schema.fileName() + " is not a usable schema: " + SchemaMessages.plain(String.valueOf(reason)));
    }
}
