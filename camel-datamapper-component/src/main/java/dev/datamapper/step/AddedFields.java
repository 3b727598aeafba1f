package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldSet;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that {@code set} and {@code window} lay over each record. */
final class AddedFields {
    private final FieldSet fields;
    private final FieldOverlay overlay;
    private final Outline output;

    AddedFields(FieldSet fields, List<FieldDefinition> definitions, StepInput input) {
        Map<String, String> namespaces = input.expressions().declarations().namespaces();
        this.fields = fields;
        overlay = FieldOverlay.of(definitions, namespaces);
        output = FieldOverlay.outline(input.records(), fields.outline(), definitions, namespaces);
    }

    Outline output() {
        return output;
    }

    Struct addTo(Scope record) {
        return overlay.apply(record.current(), fields.evaluate(record));
    }

    @Nullable
    Struct addBlankTo(@Nullable Struct record) {
        return record == null ? null : overlay.apply(record, fields.blank());
    }
}
