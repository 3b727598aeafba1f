package dev.datamapper.expression;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A filter that picks elements by a value from outside them, such as {@code [Id = $record.Ref]}, from a {@link SearchedList}.
 *
 * @param condition the whole condition
 * @param before its parts in front of the equality, which read only the element
 * @param key the element's side of the equality
 * @param sought the other side
 * @param keyDecides whether nothing else in the condition reads from outside the element
 */
public record KeyFilter(Evaluator condition, Evaluator before, Evaluator key, Evaluator sought, boolean keyDecides)
        implements PathSteps.PathStep {

    @Override
    public Object from(@Nullable Object value, Scope scope) {
        if (!(value instanceof SearchedList list)) {
            return PathSteps.filtered(value, condition, scope);
        }
        Scope inner = scope.inner();
        Object wanted;
        try {
            wanted = sought.single(inner);
        } catch (ValueException e) {
            // Only an element that comes as far as the equality makes this a fault.
            return list.matching(condition, list.all(), inner);
        }
        // Amounts in two currencies would pass for one key.
        Map<@Nullable Object, MultipleValues> known =
                keyDecides && !(wanted instanceof Money) ? list.longResults() : new HashMap<>();
        MultipleValues found = known.get(wanted);
        if (found == null) {
            found = list.matching(condition, list.candidates(wanted, elements -> keys(elements, inner), scope), inner);
            if (PathStepChain.isLong(found)) {
                known.put(wanted, found);
            }
        }
        return found;
    }

    private @Nullable Object[] keys(@Nullable Object[] elements, Scope inner) {
        @Nullable Object[] keys = new Object[elements.length];
        for (int i = 0; i < keys.length; i++) {
            inner.atElement(elements[i], i + 1L);
            keys[i] = Operators.holds(before, inner) ? key.single(inner) : EqualityIndex.LEFT_OUT;
        }
        return keys;
    }
}
