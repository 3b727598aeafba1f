package dev.datamapper.loader;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.LookupDefinition;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.step.StepDefinition;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mapping file, with the steps and declarations of the files that it uses.
 *
 * @param inputs those beside the source
 * @param outputs at least one
 * @param headers the headers of the outgoing message
 */
public record MappingDefinition(
        String name,
        @Nullable String description,
        SourceDefinition source,
        List<InputDefinition> inputs,
        List<StepDefinition> steps,
        List<OutputDefinition> outputs,
        List<ParameterDefinition> parameters,
        List<LookupDefinition> lookups,
        List<NamedExpression> definitions,
        List<FieldDefinition> headers,
        ZoneId zone) {

    /** Whether it has {@code targets} rather than {@code target}. */
    public boolean hasNamedTargets() {
        return outputs.get(0).name() != null;
    }

    /** That of the first output. */
    public TargetDefinition target() {
        return outputs.get(0).target();
    }

    public boolean hasSensitiveFields() {
        return !source.sensitive().isEmpty()
                || inputs.stream().anyMatch(input -> !input.source().sensitive().isEmpty());
    }
}
