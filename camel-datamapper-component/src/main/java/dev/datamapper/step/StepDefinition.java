package dev.datamapper.step;

import dev.datamapper.problem.Position;
import org.jspecify.annotations.Nullable;

/**
 * One step as the mapping file has it.
 *
 * @param label its name, else its number and verb
 */
public record StepDefinition(
        Position position,
        String label,
        StepType type,
        @Nullable String description,
        ParsedStep parsed) {

    public StepDefinition labelled(String other) {
        return new StepDefinition(position, other, type, description, parsed);
    }
}
