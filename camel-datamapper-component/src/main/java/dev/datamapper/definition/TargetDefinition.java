package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code target} section.
 *
 * @param single null where it follows from the source and the steps
 */
public record TargetDefinition(
        WriteOptions options,
        @Nullable Boolean single,
        List<FieldDefinition> header,
        List<FieldDefinition> trailer,
        boolean omitEmpty,
        @Nullable FileReference schema,
        @Nullable FileReference template,
        @Nullable FileSplit split,
        @Nullable Syntax fileName,
        List<Syntax> sheetBy) {}
