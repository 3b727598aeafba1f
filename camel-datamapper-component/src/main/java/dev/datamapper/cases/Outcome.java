package dev.datamapper.cases;

import dev.datamapper.definition.Format;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of running a case. */
public sealed interface Outcome {
    /** The case ran to its end. */
    sealed interface Succeeded extends Outcome {
        List<Mapped> files();

        @Nullable
        String rejects();

        Map<String, Object> saved();
    }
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
            implements Succeeded {
        @Override
        public List<Mapped> files() {
            return List.of(this);
        }

        public Mapped(
                byte[] output, Format format, Charset charset, @Nullable String rejects, Map<String, Object> saved) {
            this(output, format, charset, rejects, saved, null);
        }
    }

    /** What a mapping with {@code split} or {@code targets} gave. The rejects and saved values of its files say nothing. */
    record Files(List<Mapped> files, @Nullable String rejects, Map<String, Object> saved) implements Succeeded {}

    record Failed(String message) implements Outcome {}
}
