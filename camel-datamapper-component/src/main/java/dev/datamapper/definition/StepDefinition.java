package dev.datamapper.definition;

import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step.
 *
 * @param label its name, else its number and verb
 */
public record StepDefinition(
        Position position,
        String label,
        String verb,
        @Nullable String description,
        Action action) {
    public sealed interface Action {}

    /** Stands in for a step that could not be read, after which nothing is known of the records. */
    public record Invalid() implements Action {}

    public record MapFields(List<FieldDefinition> fields) implements Action {}

    public record SetFields(List<FieldDefinition> fields) implements Action {}

    public record Drop(List<Syntax.Path> paths) implements Action {}

    public record Filter(Syntax condition) implements Action {}

    /** @param text the condition as written */
    public record Validate(
            Syntax condition, String text, @Nullable Positioned<String> message) implements Action {}

    public record Flatten(
            Syntax list,
            @Nullable Positioned<String> as,
            @Nullable Positioned<String> index,
            boolean keepEmpty) implements Action {}

    public record Group(List<FieldDefinition> fields, boolean adjacent) implements Action {}

    public record Sort(List<Order> keys) implements Action {}

    public record Order(Syntax key, boolean descending) {}

    public record Distinct(List<Syntax> keys, boolean keepLast) implements Action {}

    public record Limit(long count) implements Action {}

    public record Update(List<Syntax> calls) implements Action {}
}
