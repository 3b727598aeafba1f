package dev.datamapper.format;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Problems;
import org.jspecify.annotations.Nullable;

/**
 * All that a writer is made from.
 *
 * @param header null when the target has none
 * @param trailer null when the target has none
 * @param problems takes the mapping errors that only the format can see, such as a name that XML does not allow
 */
public record WriterPlan(
        WriteOptions options,
        OutputFields records,
        @Nullable OutputFields header,
        @Nullable OutputFields trailer,
        Limits limits,
        Problems problems) {}
