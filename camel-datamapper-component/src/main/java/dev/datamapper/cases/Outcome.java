package dev.datamapper.cases;

import dev.datamapper.definition.Format;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of running a case. */
public sealed interface Outcome {
    /**
     * @param rejects the rejected records as JSON; null when there are none
     * @param saved the saved parameters of all scopes
     * @param fileName the name that the mapping gives its output; null when it gives none
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Mapped(
            byte[] output,
            Format format,
            Charset charset,
            @Nullable String rejects,
            Map<String, Object> saved,
            @Nullable String fileName)
            implements Outcome {
        public Mapped(
                byte[] output, Format format, Charset charset, @Nullable String rejects, Map<String, Object> saved) {
            this(output, format, charset, rejects, saved, null);
        }
    }

    record Failed(String message) implements Outcome {}
}
