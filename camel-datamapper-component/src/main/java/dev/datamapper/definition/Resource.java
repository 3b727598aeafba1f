package dev.datamapper.definition;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A mapping file, or a file that one names. */
public interface Resource {
    /** Where it is: different for different files, and fit for messages. */
    String location();

    InputStream open() throws IOException;

    /** The file that this one means by a relative path or an absolute URI. */
    Resource resolve(String reference);

    /** The last part of the location, such as {@code orders.yaml}. */
    default String fileName() {
        String path = location().replaceFirst("\\?.*", "");
        return path.substring(
                Math.max(path.lastIndexOf('/'), Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':'))) + 1);
    }

    static Resource of(Path file) {
        return new FileResource(file);
    }
}
