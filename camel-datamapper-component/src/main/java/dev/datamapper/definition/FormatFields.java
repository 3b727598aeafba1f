package dev.datamapper.definition;

import java.util.List;

/**
 * Among a target's option values: fields that the format's own keys define. They are computed as a header's are, and
 * their values go to the writer when it finishes.
 */
public record FormatFields(List<FieldDefinition> fields) {
    public static List<FieldDefinition> of(WriteOptions options) {
        return options.values().get(FormatFields.class, new FormatFields(List.of())).fields;
    }
}
