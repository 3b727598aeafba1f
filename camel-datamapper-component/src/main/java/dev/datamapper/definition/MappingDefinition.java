package dev.datamapper.definition;

import dev.datamapper.expression.NamedExpression;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mapping file, with the steps and declarations of the files that it uses.
 *
 * @param headers the headers of the outgoing message
 */
public record MappingDefinition(
        String name,
        @Nullable String description,
        SourceDefinition source,
        List<StepDefinition> steps,
        TargetDefinition target,
        List<ParameterDefinition> parameters,
        List<LookupDefinition> lookups,
        List<NamedExpression> definitions,
        List<FieldDefinition> headers,
        ZoneId zone) {}
