package dev.datamapper.step;

import dev.datamapper.definition.Positioned;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.Outline;

/**
 * An entry of {@code inputs}, as a step that reads it knows it on loading.
 *
 * @param records what is known of the records that leave its steps. What a step reads of them is read from the input
 * @param expressions compiles by its own locale and namespaces
 */
public record NamedInput(String name, Outline records, ExpressionCompiler expressions) {

    /** Finds the input that a step names. */
    @FunctionalInterface
    public interface Finder {

        /** Each call stands for one {@link InputRecords#read} in a run. A name that is unknown is a mapping error. */
        NamedInput use(Positioned<String> name);
    }
}
