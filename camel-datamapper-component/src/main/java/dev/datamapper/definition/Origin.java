package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a field's value comes from. */
public sealed interface Origin {
    record From(Syntax expression) implements Origin {}

    record Value(@Nullable Object value) implements Origin {}

    record Template(Placed<String> text) implements Origin {}

    record Script(Placed<String> code) implements Origin {}

    record When(List<Branch> branches) implements Origin {}

    /** @param condition null for the last one, which always holds */
    record Branch(@Nullable Syntax condition, FieldDefinition field) {}

    /** @param implied whether dotted names made it */
    record Fields(List<FieldDefinition> fields, boolean implied) implements Origin {}

    record Subgroups(List<FieldDefinition> fields) implements Origin {}

    record Rows(List<FieldDefinition> fields) implements Origin {}
}
