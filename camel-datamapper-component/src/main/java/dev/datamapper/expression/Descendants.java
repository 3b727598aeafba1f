package dev.datamapper.expression;

import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code descendants}: the elements of a tree, each before those below it. */
public final class Descendants implements RememberedFunction.Body {
    private final List<FieldAccess> names;

    /** @param names those that the path to the top elements ends with */
    public Descendants(List<FieldAccess> names) {
        this.names = names;
    }

    @Override
    public Object apply(@Nullable Object[] inputs, Scope scope) {
        List<Object> found = new ArrayList<>();
        addAll(Values.elements(inputs[0]), found, scope.limits());
        return found;
    }

    /** Values are nested no deeper than a limit, which bounds the recursion. */
    private void addAll(List<? extends @Nullable Object> elements, List<Object> found, Limits limits) {
        for (Object element : elements) {
            if (element != null) {
                found.add(element);
                limits.checkListSize(found.size());
                addAll(childrenOf(element), found, limits);
            }
        }
    }

    /** The longest end of the path that finds any: {@code Parts.Part} repeats whole, {@code Org.Reports} only in part. */
    private List<? extends @Nullable Object> childrenOf(Object element) {
        for (int first = 0; first < names.size() && element instanceof Struct; first++) {
            Object value = element;
            for (FieldAccess name : names.subList(first, names.size())) {
                value = name.read(value);
            }
            List<? extends @Nullable Object> children = Values.elements(value);
            if (!children.isEmpty()) {
                return children;
            }
        }
        return List.of();
    }
}
