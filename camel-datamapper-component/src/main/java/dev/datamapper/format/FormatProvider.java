package dev.datamapper.format;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatDescription;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.Map;

/**
 * One format, found through {@link java.util.ServiceLoader}. Every provider is loaded at the start and shared by all
 * threads, so it holds no state and leaves its library to its reader and writer.
 */
public interface FormatProvider extends FormatDescription {
    static FormatProvider of(Format format) {
        return (FormatProvider) format.description();
    }

    /** @param type in lower case and without parameters */
    default boolean recognizesContentType(String type) {
        return type.equals(contentType()) && !type.equals("text/plain") && !type.equals("application/octet-stream");
    }

    /** @param extension in lower case and without the dot */
    default boolean recognizesExtension(String extension) {
        return extension.equals(extension());
    }

    /** Asked when neither the content type nor the file name tells an input's format. */
    default boolean recognizesStart(InputPrefix start) throws IOException {
        return false;
    }

    /** Called once for a mapping, when its first input in this format comes. */
    FormatReader reader(ReadOptions options, Limits limits);

    /** For a first mapping: the keys under {@code source} that suit a sample, each with its value in YAML. */
    default Map<String, String> draftSourceOptions(Input sample, ReadOptions given) throws IOException {
        return Map.of();
    }

    /** In the same form, those of a mapping's keys that decide what the fields of its sample are called. */
    default Map<String, String> namingOptions(ReadOptions source) {
        return Map.of();
    }

    /** Called when a mapping is loaded. Only a format that is {@link FormatTrait#SOURCE_ONLY} leaves it out. */
    default FormatWriter writer(WriterPlan plan) {
        throw new IllegalArgumentException(name() + " is a format for sources only");
    }

    /** How the next endpoint reads what that writer wrote. By default, as it would read a file of this format. */
    default ReadBack readBack(WriterPlan plan) {
        return ReadBack.AS_A_FILE;
    }
}
