package dev.datamapper.target;

import dev.datamapper.spill.SpoolSlice;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of several outputs of a run.
 *
 * @param key the value of {@code $key}; null without one
 * @param bytes null where it is records
 * @param records null where it is bytes
 * @param layout null for a template, and where it is not known
 */
public record WrittenFile(
        TargetPlan target,
        String name,
        @Nullable Object key,
        long part,
        long count,
        @Nullable SpoolSlice bytes,
        @Nullable Iterable<@Nullable Object> records,
        boolean single,
        Map<String, @Nullable Object> headers,
        @Nullable WrittenOutput layout) {}
