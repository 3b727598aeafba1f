package dev.datamapper.step;

import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.state.UpdateKind;
import java.util.Map;

/**
 * What a step is compiled against.
 *
 * @param records what is known of the records that enter it
 * @param scope reads those records, and notes what the step reads
 * @param allowsEmpty whether their source may lack what the step looks for in it
 * @param updates the kind of call that changes each parameter, in the steps so far
 */
record StepInput(
        Outline records,
        CompileScope scope,
        boolean allowsEmpty,
        FieldCompiler fields,
        Map<String, UpdateKind> updates,
        NamedInput.Finder inputs) {
    ExpressionCompiler expressions() {
        return fields.compiler();
    }
}
