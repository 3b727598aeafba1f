package dev.datamapper.expression;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A long list that is searched by {@code =} or by range. A {@link PathStepChain} keeps it, and it gets an index once it is searched again. */
public final class SearchedList {
    private final @Nullable Object[] elements;
    private final Map<@Nullable Object, MultipleValues> longResults = new HashMap<>();
    private @Nullable EqualityIndex index;
    private @Nullable RangeIndex rangeIndex;
    private int searches;

    private SearchedList(@Nullable Object[] elements) {
        this.elements = elements;
    }

    /** Gives what the expression gives, but a long list as a {@code SearchedList}. */
    public static Evaluator of(Evaluator list) {
        return list instanceof Constant
                ? list
                : PathStepChain.of(
                        list,
                        (value, scope) ->
                                PathStepChain.isLong(value) ? searched(Values.elements(value), scope) : value);
    }

    private static SearchedList searched(List<? extends @Nullable Object> elements, Scope scope) {
        scope.limits().checkHeldList(elements.size());
        return new SearchedList(elements.toArray());
    }

    @Nullable
    Object element(int position) {
        return elements[position];
    }

    /** Where a filter keeps its long results by the value sought, so that what is computed from them is remembered too. */
    Map<@Nullable Object, MultipleValues> longResults() {
        return longResults;
    }

    /** @param keys gives, for all elements, what they are searched by */
    PrimitiveIterator.OfInt candidates(
            @Nullable Object sought, Function<@Nullable Object[], @Nullable Object[]> keys, Scope scope) {
        if (searches < 2 && ++searches == 2) {
            try {
                index = new EqualityIndex(keys.apply(elements));
            } catch (ValueException e) {
                // The search reports it, if it comes as far as that element.
            }
        }
        return index == null ? all() : index.candidates(sought, scope.conversions());
    }

    /** Null until the list is searched again, and after a failure to make it. */
    @Nullable
    RangeIndex rangeIndex(Function<@Nullable Object[], RangeIndex> indexing) {
        if (searches < 2 && ++searches == 2) {
            rangeIndex = indexing.apply(elements);
        }
        return rangeIndex;
    }

    MultipleValues matching(Evaluator condition, PrimitiveIterator.OfInt positions, Scope inner) {
        MultipleValues kept = new MultipleValues();
        while (positions.hasNext()) {
            int position = positions.nextInt();
            if (PathSteps.passes(condition, inner.atElement(elements[position], position + 1L))) {
                kept.add(elements[position]);
            }
        }
        return kept;
    }

    PrimitiveIterator.OfInt all() {
        return IntStream.range(0, elements.length).iterator();
    }
}
