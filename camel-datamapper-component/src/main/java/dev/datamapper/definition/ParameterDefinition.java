package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code parameters}.
 *
 * @param persist the scope under which it is saved between runs
 */
public record ParameterDefinition(
        Position position,
        String name,
        @Nullable Object defaultValue,
        boolean hasDefault,
        @Nullable Syntax from,
        @Nullable ValueType type,
        @Nullable Positioned<String> parse,
        @Nullable String persist) {}
