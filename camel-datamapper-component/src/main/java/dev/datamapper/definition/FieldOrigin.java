package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a field's value comes from. */
public sealed interface FieldOrigin {
    record From(Syntax expression) implements FieldOrigin {}

    record Value(@Nullable Object value) implements FieldOrigin {}

    record Template(Positioned<String> text) implements FieldOrigin {}

    record Script(Positioned<String> code) implements FieldOrigin {}

    record When(List<Branch> branches) implements FieldOrigin {}

    /** @param condition null for the last one, which always holds */
    record Branch(@Nullable Syntax condition, FieldDefinition field) {}

    /** @param implied whether dotted names made it */
    record Fields(List<FieldDefinition> fields, boolean implied) implements FieldOrigin {}

    record NestedGroup(List<FieldDefinition> fields) implements FieldOrigin {}

    record Rows(List<FieldDefinition> fields) implements FieldOrigin {}
}
