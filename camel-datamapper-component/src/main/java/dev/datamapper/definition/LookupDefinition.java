package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code lookups}. It has one of {@code values}, {@code resource} and {@code from}.
 *
 * @param values an object of rows by key, or a list of rows
 * @param numberKeys the keys of that object that are written as numbers
 * @param source how to read the file, or the text that {@code from} gives
 * @param sourceKeys those of its keys that say how to read
 */
public record LookupDefinition(
        Position position,
        String name,
        @Nullable Object values,
        Set<String> numberKeys,
        @Nullable FileReference resource,
        @Nullable Syntax from,
        SourceDefinition source,
        List<Positioned<String>> sourceKeys,
        List<Syntax> key,
        boolean many) {}
