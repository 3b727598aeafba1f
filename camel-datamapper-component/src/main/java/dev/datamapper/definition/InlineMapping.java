package dev.datamapper.definition;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * A mapping that is in no file.
 *
 * @param files finds the files that it names
 */
public record InlineMapping(String location, String text, Function<String, Resource> files) implements Resource {
    /** One that finds its files in the working directory. */
    public InlineMapping(String text) {
        this("scaffold.yaml", text, name -> Resource.of(Path.of(name)));
    }

    @Override
    public InputStream open() {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Resource resolve(String reference) {
        return files.apply(reference);
    }
}
