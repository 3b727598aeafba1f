package dev.datamapper.benchmark.feed;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a file holds. */
public interface FileContent {
    void writeTo(OutputStream out) throws Exception;

    default File saveAs(Path file) throws Exception {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            writeTo(out);
        }
        return file.toFile();
    }
}
