package dev.datamapper.expression;

import dev.datamapper.expression.PathSteps.PathStep;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import dev.datamapper.value.WeakIdentityMap;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value, and steps from it that depend on nothing but the value and the run. Where they lead through a long list, their
 * outcome is remembered for that list: many records may reach it, as all children of one parent do, and would each scan it.
 */
public final class PathStepChain implements Evaluator {
    /** A shorter list is scanned about as quickly as it is looked up. */
    private static final int LONG_LIST = 32;

    /** Most lists come only once, so no outcome is kept before the second time. */
    private static final SoftReference<@Nullable Evaluator> MET_ONCE = new SoftReference<>(null);

    private final Evaluator start;
    private final PathStep[] steps;

    /** Under which a run keeps the outcomes from each step on. */
    private final Object[] owners;

    /** Only spares look-ups, so threads may miss each other's change. */
    private boolean hasMetLongList;

    private PathStepChain(Evaluator start, PathStep[] steps) {
        this.start = start;
        this.steps = steps;
        this.owners = new Object[steps.length];
        Arrays.setAll(owners, unused -> new Object());
    }

    /** @param step gives the same for the same value all through a run */
    public static Evaluator of(Evaluator start, PathStep step) {
        if (start instanceof PathSteps.Fields fields) {
            Evaluator chain = fields.first();
            for (FieldAccess name : fields.rest()) {
                chain = of(chain, PathSteps.field(name));
            }
            return of(chain, step);
        } else if (start instanceof PathStepChain chain) {
            PathStep[] longer = Arrays.copyOf(chain.steps, chain.steps.length + 1);
            longer[chain.steps.length] = step;
            return new PathStepChain(chain.start, longer);
        }
        return new PathStepChain(start, new PathStep[] {step});
    }

    public static boolean isLong(@Nullable Object value) {
        List<?> list = Values.asList(value);
        return list != null && list.size() >= LONG_LIST;
    }

    @Override
    public @Nullable Object evaluate(Scope scope) {
        Object value = start.evaluate(scope);
        for (int i = 0; i < steps.length; i++) {
            List<?> list = Values.asList(value);
            if (list != null) {
                return fromList(list, i, scope);
            }
            value = steps[i].from(value, scope);
        }
        return value;
    }

    private @Nullable Object fromList(List<?> list, int first, Scope scope) {
        SoftReference<@Nullable Evaluator> earlier =
                hasMetLongList ? outcomes(first, scope).get(identity(list)) : null;
        Evaluator known = earlier == null ? null : earlier.get();
        if (known != null) {
            return known.evaluate(scope);
        }
        Object value = list;
        boolean costly = false;
        ValueException fault = null;
        try {
            for (int i = first; i < steps.length; i++) {
                costly = costly || isLong(value);
                value = steps[i].from(value, scope);
            }
        } catch (ValueException e) {
            fault = e;
        }
        if (costly || isLong(value)) {
            hasMetLongList = true;
            Evaluator outcome = fault == null ? new Constant(value) : Operators.failing(fault);
            outcomes(first, scope).put(identity(list), earlier == null ? MET_ONCE : new SoftReference<>(outcome));
        }
        if (fault != null) {
            throw fault;
        }
        return value;
    }

    /** The one object that a filter has found comes in a new list each time. */
    private static Object identity(List<?> list) {
        return list.size() == 1 && list.get(0) instanceof Struct only ? only : list;
    }

    private WeakIdentityMap<SoftReference<@Nullable Evaluator>> outcomes(int first, Scope scope) {
        return scope.run().local(owners[first], WeakIdentityMap::new);
    }
}
