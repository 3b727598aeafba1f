package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import org.jspecify.annotations.Nullable;

/**
 * One target field. A dotted name has been turned into fields within fields.
 *
 * @param exact whether the name stood in backticks
 * @param each the list for whose elements the origin is computed
 */
public record FieldDefinition(
        Position position,
        String name,
        boolean exact,
        FieldOrigin origin,
        @Nullable Syntax each,
        FieldOptions options) {
    /** Whether it exists only because of dotted names, so that {@code set} changes the object rather than replaces it. */
    public boolean isImplied() {
        return origin instanceof FieldOrigin.Fields fields && fields.implied();
    }
}
