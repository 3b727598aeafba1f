package dev.datamapper.tooling;

import dev.datamapper.definition.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a mapping's {@code inputs}, as far as it is known without data.
 *
 * @param format null where each input shows its own
 * @param pathsRead those of its records that any step reads
 */
public record InputOutline(
        String name, int line, @Nullable Format format, FieldTree pathsRead, List<StepOutline> steps) {}
