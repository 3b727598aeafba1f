package dev.datamapper.loader;

import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.step.StepDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code inputs}. With neither {@code resource} nor {@code from}, it reads the message's body once more.
 *
 * @param source how to read it
 */
public record InputDefinition(
        Position position,
        String name,
        @Nullable FileReference resource,
        @Nullable Syntax from,
        SourceDefinition source,
        List<StepDefinition> steps) {

    /** What errors and rejects call it. */
    public String label() {
        return RecordError.INPUTS + name;
    }
}
