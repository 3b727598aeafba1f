package dev.datamapper.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** The arguments parse, but ask for what cannot be done. */
final class UsageException extends RuntimeException {

    UsageException(String message) {
        super(message);
    }

    /** Refuses a path that names nothing, or a folder. */
    static Path requireFile(Path file) {
        if (!Files.exists(file)) {
            throw new UsageException("there is no file " + file);
        } else if (Files.isDirectory(file)) {
            throw new UsageException(file + " is a folder, not a file");
        }
        return file;
    }
}
