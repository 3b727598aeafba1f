package dev.datamapper.target;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.value.Struct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one run's records stand in its output.
 *
 * @param isBytes false for objects
 * @param lost the position of each record that lost something by being written, and what it lost; null when none did
 */
public record WrittenOutput(
        TargetPlan target,
        boolean isBytes,
        boolean single,
        long records,
        @Nullable Struct header,
        @Nullable Struct trailer,
        @Nullable Iterable<@Nullable Object> lost) {
    public WriteOptions options() {
        return target.definition.options();
    }

    /** The names from the top of the output down to the records. */
    public List<String> recordsPath() {
        return isBytes ? target.readBack().recordsPath(single) : List.of();
    }
}
