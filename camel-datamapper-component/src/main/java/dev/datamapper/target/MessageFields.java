package dev.datamapper.target;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.field.GroupFields;
import dev.datamapper.value.Struct;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the message of an output is told: the mapping's {@code headers}, and the file's name. */
final class MessageFields {
    private final List<FieldDefinition> headerNames;
    private final @Nullable GroupFields headers;
    private final @Nullable FileNaming naming;

    /** @param naming null where the output has no name */
    MessageFields(List<FieldDefinition> headerNames, @Nullable GroupFields headers, @Nullable FileNaming naming) {
        this.headerNames = headerNames;
        this.headers = headers;
        this.naming = naming;
    }

    /** What must be added up for the headers alone. */
    List<GroupFields> headerSummaries() {
        return headers == null ? List.of() : List.of(headers);
    }

    /** What must be added up for the headers and the name. */
    List<GroupFields> summaries() {
        return Stream.of(headers, naming == null ? null : naming.summary())
                .filter(Objects::nonNull)
                .toList();
    }

    Map<String, @Nullable Object> headers(OutputTotals totals) {
        if (headers == null) {
            return Map.of();
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        addHeaders("", headerNames, totals.result(headers), values);
        return values;
    }

    @Nullable
    String fileName(OutputTotals totals, RunContext run) {
        return naming == null ? null : naming.name(totals, run);
    }

    /** A dot is part of a header's name, as in {@code kafka.KEY}. */
    private static void addHeaders(
            String prefix,
            List<FieldDefinition> names,
            @Nullable Struct values,
            Map<String, @Nullable Object> headers) {
        if (values == null) {
            return;
        }
        values.toMap().forEach((name, value) -> {
            FieldOrigin origin = names.stream()
                    .filter(field -> field.name().equals(name) && field.isImplied())
                    .map(FieldDefinition::origin)
                    .findFirst()
                    .orElse(null);
            if (origin instanceof FieldOrigin.Fields parts && value instanceof Struct nested) {
                addHeaders(prefix + name + ".", parts.fields(), nested, headers);
            } else {
                headers.put(prefix + name, value);
            }
        });
    }
}
