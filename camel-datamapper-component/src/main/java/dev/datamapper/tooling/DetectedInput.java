package dev.datamapper.tooling;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.Input;
import java.io.IOException;

/** An input's format, and the input to read from then on: looking at the start of a stream replaces it. */
public record DetectedInput(Format format, Input input) {
    /** As a run without {@code source.format} finds it out. */
    public static DetectedInput of(Input input) throws IOException {
        FormatDetection.Detected detected = FormatDetection.detect(input, FormatCatalog.of(null));
        return new DetectedInput(detected.format(), detected.input());
    }
}
