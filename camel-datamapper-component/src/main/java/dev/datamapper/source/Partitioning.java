package dev.datamapper.source;

import dev.datamapper.format.InputPart;
import org.jspecify.annotations.Nullable;

/** Maps stretches of one input apart from the rest. Only the run's thread calls it. */
@FunctionalInterface
public interface Partitioning {
    /** For an input whose records are all mapped in sequence. */
    Partitioning NONE = () -> null;

    /** For elements that come after all that the run has taken in. Null while another thread could do nothing for them. */
    @Nullable
    InputPart newPart();
}
