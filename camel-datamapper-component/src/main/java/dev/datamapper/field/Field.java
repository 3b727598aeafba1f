package dev.datamapper.field;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled field. */
record Field(MadeField known, Evaluator value, boolean omitEmpty, boolean spread) {
    /** Its value, or {@link Struct#ABSENT}. */
    @Nullable
    Object evaluate(Scope scope) {
        try {
            Object found = value.evaluate(scope);
            if (spread) {
                return spreadable(found);
            }
            Object result = OptionChain.settle(found, scope);
            return omitEmpty && EmptyFields.isOmitted(result) ? Struct.ABSENT : result;
        } catch (ValueException e) {
            throw e.inField(known.name()).at(known.position());
        }
    }

    private Struct spreadable(@Nullable Object found) {
        List<? extends @Nullable Object> elements = Values.elements(found);
        Object one = elements.size() == 1 ? elements.get(0) : Values.single(found);
        if (one instanceof Struct object) {
            return omitEmpty ? EmptyFields.omitFrom(object) : object;
        }
        if (!Values.isEmpty(one)) {
            throw new ValueException("spread needs an object, but got " + Values.describe(one));
        }
        return Struct.EMPTY;
    }
}
