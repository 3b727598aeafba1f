package dev.datamapper.expression;

import dev.datamapper.conversion.Ordering;
import dev.datamapper.value.Money;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a search by {@code <} and its kin to the elements that may pass. The caller still compares those. It serves only
 * where no comparison can fail, so that it changes neither a result nor an error.
 *
 * <p>The elements are ordered by the first key, and are the leaves of a binary tree. For each bound, a node holds the key
 * below it that passes most easily.
 */
final class RangeIndex {
    private static final String NUMBER = "number";
    private static final String DATE = "date";

    private final List<RangeFilter.Bound> bounds;

    /** For each bound, what its keys are: dates, numbers, or amounts in one currency. */
    private final @Nullable String[] kinds;

    private final int[] positions;

    /** Signed so that a key passes when it is at most the limit. An empty one is infinite, and never does. */
    private final double[][] trees;

    private boolean isUsable = true;

    RangeIndex(@Nullable Object[] elements, Evaluator before, List<RangeFilter.Bound> bounds, Scope inner) {
        this.bounds = bounds;
        kinds = new String[bounds.size()];
        double[][] keys = new double[bounds.size()][elements.length];
        for (int position = 0; position < elements.length && isUsable; position++) {
            boolean counts = Operators.holds(before, inner.atElement(elements[position], position + 1L));
            for (int bound = 0; bound < keys.length; bound++) {
                Object key = counts ? ordered(bounds.get(bound).key(), inner) : null;
                if (key != null && kinds[bound] == null) {
                    kinds[bound] = kindOf(key);
                }
                isUsable &= key == null || isComparable(key, bound);
                keys[bound][position] = key == null || !isUsable ? Double.POSITIVE_INFINITY : rank(key, bound);
            }
        }
        positions = IntStream.range(0, isUsable ? elements.length : 0)
                .boxed()
                .sorted(Comparator.comparingDouble(position -> keys[0][position]))
                .mapToInt(Integer::intValue)
                .toArray();
        trees = Arrays.stream(keys).map(this::treeOf).toArray(double[][]::new);
    }

    /** The positions, in order, of the elements that may pass; empty where the index cannot tell. */
    Optional<PrimitiveIterator.OfInt> candidates(Scope inner) {
        double[] limits = new double[bounds.size()];
        for (int bound = 0; bound < limits.length; bound++) {
            Object limit = isUsable ? ordered(bounds.get(bound).limit(), inner) : null;
            if (!isUsable || (limit != null && !isComparable(limit, bound))) {
                return Optional.empty();
            }
            limits[bound] = limit == null ? Double.NEGATIVE_INFINITY : rank(limit, bound);
        }
        IntStream.Builder found = IntStream.builder();
        collect(1, limits, found);
        int[] inOrder = found.build().toArray();
        Arrays.sort(inOrder);
        return Optional.of(Arrays.stream(inOrder).iterator());
    }

    private void collect(int node, double[] limits, IntStream.Builder found) {
        for (int bound = 0; bound < limits.length; bound++) {
            if (trees[bound][node] > limits[bound]) {
                return;
            }
        }
        if (node >= positions.length) {
            found.add(positions[node - positions.length]);
        } else {
            collect(node * 2, limits, found);
            collect(node * 2 + 1, limits, found);
        }
    }

    private double[] treeOf(double[] keys) {
        double[] tree = new double[positions.length * 2];
        for (int node = tree.length - 1; node > 0; node--) {
            tree[node] = node >= positions.length
                    ? keys[positions[node - positions.length]]
                    : Math.min(tree[node * 2], tree[node * 2 + 1]);
        }
        return tree;
    }

    private boolean isComparable(Object value, int bound) {
        String kind = kindOf(value);
        return kind != null && kind.equals(kinds[bound]);
    }

    /** Rounding may make two values equal, but never reverses them. */
    private double rank(Object value, int bound) {
        double rough = value instanceof Instant moment ? moment.getEpochSecond() : ((BigDecimal) value).doubleValue();
        return bounds.get(bound).isUpper() ? rough : -rough;
    }

    private static @Nullable Object ordered(Evaluator side, Scope scope) {
        return Ordering.rangeValue(side.single(scope), scope.conversions());
    }

    private static @Nullable String kindOf(Object value) {
        if (value instanceof BigDecimal number) {
            return Money.mayBeText(number) ? null : number instanceof Money ? Money.currencyOf(number) : NUMBER;
        }
        return value instanceof Instant ? DATE : null;
    }
}
