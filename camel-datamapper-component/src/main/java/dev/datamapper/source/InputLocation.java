package dev.datamapper.source;

import dev.datamapper.context.RunValues;
import dev.datamapper.definition.Resource;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.format.Input;
import dev.datamapper.format.NamedFiles;
import dev.datamapper.value.Values;
import org.jspecify.annotations.Nullable;

/** Where a named input is to be found in a run. */
@FunctionalInterface
public interface InputLocation {

    /** Null when the message does not have it. */
    @Nullable
    Input find(RunValues run);

    static InputLocation of(Resource file) {
        return run -> NamedFiles.input(file);
    }

    /** A header or variable is read where it lies, so that a file need not fit on the heap. */
    static InputLocation of(Syntax from, Evaluator value) {
        if (from instanceof Syntax.MessageValue named) {
            return run -> inputOf(run.given(named.header(), named.name()));
        }
        return run -> {
            Object found = value.evaluate(new Scope(run));
            return inputOf(Values.isText(found) ? Values.text(found) : found);
        };
    }

    private static @Nullable Input inputOf(@Nullable Object java) {
        return java == null ? null : BodyParts.inputOf(java);
    }
}
