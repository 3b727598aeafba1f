package dev.datamapper.plan;

import dev.datamapper.loader.InputDefinition;
import dev.datamapper.source.InputLocation;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A further input that the mapping names, compiled.
 *
 * @param location null for the message's body
 * @param uses how many steps read it
 * @param behind the names of the inputs that its own steps read
 */
public record PlannedNamedInput(
        InputDefinition definition,
        @Nullable InputLocation location,
        PlannedInput input,
        int uses,
        Set<String> behind) {}
