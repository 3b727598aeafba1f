package dev.datamapper.expression;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the segments of a path do at run time. */
public final class PathSteps {
    /** Takes what a path has found so far one segment further. */
    @FunctionalInterface
    public interface PathStep {
        @Nullable
        Object from(@Nullable Object value, Scope scope);
    }

    private PathSteps() {}

    /** @param repeatable whether the step gives the same for the same value all through a run */
    public static Evaluator follow(Evaluator start, PathStep step, boolean repeatable) {
        return repeatable ? PathStepChain.of(start, step) : scope -> step.from(start.evaluate(scope), scope);
    }

    public static PathStep field(FieldAccess field) {
        return (value, scope) -> field.read(value);
    }

    /** Names from the current record or element: the commonest expression of all. */
    public static Evaluator fields(List<FieldAccess> names) {
        FieldAccess first = names.get(0);
        return names.size() == 1 ? scope -> first.read(scope.current()) : new Fields(names);
    }

    /** Several names, which a {@link PathStepChain} can take apart. */
    static final class Fields implements Evaluator {
        private final FieldAccess[] names;

        private Fields(List<FieldAccess> names) {
            this.names = names.toArray(new FieldAccess[0]);
        }

        Evaluator first() {
            return fields(List.of(names[0]));
        }

        List<FieldAccess> rest() {
            return List.of(names).subList(1, names.length);
        }

        @Override
        public @Nullable Object evaluate(Scope scope) {
            Object value = scope.current();
            for (FieldAccess name : names) {
                value = name.read(value);
            }
            return value;
        }
    }

    /** In a filter, a name read from a plain value is most likely meant as a position, and must not quietly match nothing. */
    public static Evaluator refusingPlainElements(PathName name, Evaluator path) {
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

    public static PathStep index(int index) {
        return (value, scope) -> {
            List<? extends @Nullable Object> elements = Values.elements(value);
            int at = index < 0 ? elements.size() + index : index;
            return at >= 0 && at < elements.size() ? elements.get(at) : null;
        };
    }

    public static MultipleValues filtered(@Nullable Object value, Evaluator condition, Scope scope) {
        MultipleValues kept = new MultipleValues();
        Scope inner = scope.inner();
        int position = 0;
        for (Object element : Values.elements(value)) {
            if (passes(condition, inner.atElement(element, ++position))) {
                kept.add(element);
                scope.limits().checkHeldList(kept.size());
            }
        }
        return kept;
    }

    static boolean passes(Evaluator condition, Scope element) {
        Object verdict = condition.single(element);
        if (verdict instanceof BigDecimal) {
            throw new ValueException("a filter needs a condition, but got the number " + Values.describe(verdict)
                    + ": to pick by a computed position, write [$position = ...]");
        }
        return Operators.isTrue(verdict, element);
    }

    public static PathStep projection(Evaluator expression) {
        return (value, scope) -> {
            MultipleValues results = new MultipleValues();
            Scope inner = scope.inner();
            int position = 0;
            long bytes = 0;
            for (Object element : Values.elements(value)) {
                int known = results.size();
                results.addFound(expression.evaluate(inner.atElement(element, ++position)));
                scope.limits().checkListSize(results.size());
                bytes += ComputedWeight.from(known, results);
                scope.limits().checkHeldBytes(bytes);
            }
            return results;
        };
    }
}
