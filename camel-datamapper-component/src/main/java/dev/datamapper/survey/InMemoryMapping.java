package dev.datamapper.survey;

import dev.datamapper.definition.Resource;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A mapping that is in no file. */
public record InMemoryMapping(String text) implements Resource {

    @Override
    public String location() {
        return "scaffold.yaml";
    }

    @Override
    public InputStream open() {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Resource resolve(String reference) {
        return Resource.of(Path.of(reference));
    }
}
