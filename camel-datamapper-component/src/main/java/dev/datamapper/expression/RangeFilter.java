package dev.datamapper.expression;

import dev.datamapper.problem.ValueException;
import java.util.List;
import java.util.PrimitiveIterator;
import org.jspecify.annotations.Nullable;

/**
 * A filter that bounds elements by values from outside them, such as {@code [From <= $record.Day and $record.Day <= To]},
 * in a {@link SearchedList}.
 *
 * @param condition the whole condition
 * @param before its parts in front of the bounds, which read only the element
 */
public record RangeFilter(Evaluator condition, Evaluator before, List<Bound> bounds) implements PathSteps.PathStep {

    /**
     * @param key the element's side of a comparison
     * @param limit the other side
     * @param isUpper whether the key must be below the limit, rather than above
     */
    public record Bound(Evaluator key, Evaluator limit, boolean isUpper) {}

    @Override
    public Object from(@Nullable Object value, Scope scope) {
        if (!(value instanceof SearchedList list)) {
            return PathSteps.filtered(value, condition, scope);
        }
        Scope inner = scope.inner();
        return list.matching(condition, candidates(list, inner), inner);
    }

    private PrimitiveIterator.OfInt candidates(SearchedList list, Scope inner) {
        try {
            RangeIndex index = list.rangeIndex(elements -> new RangeIndex(elements, before, bounds, inner));
            return index == null ? list.all() : index.candidates(inner).orElseGet(list::all);
        } catch (ValueException e) {
            // The scan reports it, if it comes as far as that element.
            return list.all();
        }
    }
}
