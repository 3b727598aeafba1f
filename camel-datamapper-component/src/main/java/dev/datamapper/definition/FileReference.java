package dev.datamapper.definition;

import dev.datamapper.problem.Position;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;

/** A file that a mapping names, and where it does. */
public record FileReference(Position position, Resource resource) {
    /** The message for when it cannot be opened or read. */
    public String unreadable(IOException e) {
        boolean missing = e instanceof NoSuchFileException || e instanceof FileNotFoundException;
        return missing
                ? "there is no file " + resource.location()
                : "cannot read " + resource.location() + ": " + e.getMessage();
    }
}
