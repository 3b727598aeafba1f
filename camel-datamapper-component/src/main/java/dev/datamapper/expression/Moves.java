package dev.datamapper.expression;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Name;
import dev.datamapper.value.Several;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the segments of a path do at run time. */
final class Moves {
    /** Takes what a path has found so far one segment further. */
    @FunctionalInterface
    interface Move {
        @Nullable
        Object from(@Nullable Object value, Scope scope);
    }

    private Moves() {}

    static Evaluator follow(Evaluator start, Move move) {
        return scope -> move.from(start.evaluate(scope), scope);
    }

    static Evaluator field(Evaluator start, FieldAccess field) {
        return scope -> field.read(start.evaluate(scope));
    }

    /** Names from the current record or element: the commonest expression of all. */
    static Evaluator fields(List<FieldAccess> names) {
        FieldAccess first = names.get(0);
        if (names.size() == 1) {
            return scope -> first.read(scope.current());
        }
        FieldAccess[] all = names.toArray(new FieldAccess[0]);
        return scope -> {
            Object value = scope.current();
            for (FieldAccess name : all) {
                value = name.read(value);
            }
            return value;
        };
    }

    /** In a filter, a name read from a plain value is most likely meant as a position, and must not quietly match nothing. */
    static Evaluator refusingPlainElements(Name name, Evaluator path) {
        return scope -> {
            Object element = Values.plain(scope.current());
            if (!(element instanceof Struct) && !Values.isEmpty(element) && Values.asList(element) == null) {
                throw new ValueException("the filter reads " + name + " from " + Values.describe(element)
                        + ", which has no fields: use $this for the element, or $parent." + name
                        + " for a field outside");
            }
            return path.evaluate(scope);
        };
    }

    static Move index(int index) {
        return (value, scope) -> {
            List<? extends @Nullable Object> elements = Values.elements(value);
            int at = index < 0 ? elements.size() + index : index;
            return at >= 0 && at < elements.size() ? elements.get(at) : null;
        };
    }

    static Move filter(Evaluator condition) {
        return (value, scope) -> {
            Several kept = new Several();
            Scope inner = scope.inner();
            int position = 0;
            for (Object element : Values.elements(value)) {
                Object verdict = condition.single(inner.atElement(element, ++position));
                if (verdict instanceof BigDecimal) {
                    throw new ValueException("a filter needs a condition, but got the number "
                            + Values.describe(verdict) + ": to pick by a computed position, write [$position = ...]");
                }
                if (Operators.isTrue(verdict, scope)) {
                    kept.add(element);
                }
            }
            return kept;
        };
    }

    static Move projection(Evaluator expression) {
        return (value, scope) -> {
            Several results = new Several();
            Scope inner = scope.inner();
            int position = 0;
            for (Object element : Values.elements(value)) {
                results.addFound(expression.evaluate(inner.atElement(element, ++position)));
                scope.limits().checkListSize(results.size());
            }
            return results;
        };
    }
}
