package dev.datamapper.definition;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file on disk. */
record FileResource(Path file) implements Resource {
    @Override
    public String location() {
        return file.toAbsolutePath().normalize().toString();
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(file);
    }

    @Override
    public Resource resolve(String reference) {
        if (reference.startsWith("file:/")) {
            return new FileResource(Path.of(URI.create(reference.replace(" ", "%20"))));
        }
        return new FileResource(
                reference.startsWith("file:")
                        ? Path.of(reference.substring("file:".length()))
                        : file.resolveSibling(reference));
    }
}
