package dev.datamapper.format;

import dev.datamapper.definition.Resource;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;

/** Reads a schema or a template that a mapping names. */
public final class ResourceBytes {
    private ResourceBytes() {}

    /** @throws ValueException when it cannot be read, or is longer than a text may be */
    public static byte[] of(Resource resource, Limits limits) {
        try (InputStream stream = resource.open()) {
            byte[] bytes = stream.readNBytes(limits.maxTextLength());
            if (stream.read() >= 0) {
                throw new ValueException(resource.fileName() + ": " + limits.tooLong());
            }
            return bytes;
        } catch (NoSuchFileException | FileNotFoundException e) {
            throw new ValueException("there is no file " + resource.location());
        } catch (IOException e) {
            throw new ValueException(resource.location() + " cannot be read: " + e.getMessage());
        }
    }
}
