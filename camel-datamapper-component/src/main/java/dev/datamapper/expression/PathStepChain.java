package dev.datamapper.expression;

import dev.datamapper.expression.PathSteps.Move;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import dev.datamapper.value.WeakIdentityMap;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value, and moves from it that depend on nothing but the value and the run. Where they lead through a long list, their
 * outcome is remembered for that list: many records may reach it, as all children of one parent do, and would each scan it.
 */
public final class PathStepChain implements Evaluator {
    /** A shorter list is scanned about as quickly as it is looked up. */
    private static final int LONG_LIST = 32;

    /** Most lists come only once, so no outcome is kept before the second time. */
    private static final SoftReference<@Nullable Evaluator> MET_ONCE = new SoftReference<>(null);

    private final Evaluator start;
    private final Move[] moves;

    /** Under which a run keeps the outcomes from each move on. */
    private final Object[] owners;

    /** Only spares look-ups, so threads may miss each other's change. */
    private boolean hasMetLongList;

    private PathStepChain(Evaluator start, Move[] moves) {
        this.start = start;
        this.moves = moves;
        this.owners = new Object[moves.length];
        Arrays.setAll(owners, unused -> new Object());
    }

    /** @param move gives the same for the same value all through a run */
    public static Evaluator of(Evaluator start, Move move) {
        if (start instanceof PathSteps.Fields fields) {
            Evaluator chain = fields.first();
            for (FieldAccess name : fields.rest()) {
                chain = of(chain, PathSteps.field(name));
            }
            return of(chain, move);
        } else if (start instanceof PathStepChain chain) {
            Move[] longer = Arrays.copyOf(chain.moves, chain.moves.length + 1);
            longer[chain.moves.length] = move;
            return new PathStepChain(chain.start, longer);
        }
        return new PathStepChain(start, new Move[] {move});
    }

    public static boolean isLong(@Nullable Object value) {
        List<?> list = Values.asList(value);
        return list != null && list.size() >= LONG_LIST;
    }

    @Override
    public @Nullable Object evaluate(Scope scope) {
        Object value = start.evaluate(scope);
        for (int i = 0; i < moves.length; i++) {
            List<?> list = Values.asList(value);
            if (list != null) {
                return fromList(list, i, scope);
            }
            value = moves[i].from(value, scope);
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
            for (int i = first; i < moves.length; i++) {
                costly = costly || isLong(value);
                value = moves[i].from(value, scope);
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
