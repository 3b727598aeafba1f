package dev.datamapper.expression.function;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the reference page and the editor say of a function.
 *
 * @param family the heading that it stands under
 * @param signature such as {@code substring(s, start[, length])}
 */
public record FunctionDocumentation(String family, String signature, String description, List<Example> examples) {
    /**
     * An expression that reads no record, and what it gives. Each runs as a test.
     *
     * @param result the result as JSON; null where it differs from run to run
     */
    public record Example(String expression, @Nullable String result) {}
}
