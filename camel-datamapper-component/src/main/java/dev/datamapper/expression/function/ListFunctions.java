package dev.datamapper.expression.function;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.RememberedFunction;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Functions that make lists. Each takes lists, several values, or one value as a list of one. */
final class ListFunctions {
    private static final Shape ENTRY = Shape.of(List.of("key", "value"));

    private ListFunctions() {}

    static FunctionFamily family() {
        FunctionFamily family = new FunctionFamily("Lists");
        family.define("entries(object)", "An object's fields, as elements with `key` and `value`.")
                .example("entries(parse_json('{\"Jan\": 5}'))", "[{\"key\":\"Jan\",\"value\":5}]")
                .evaluates(arguments -> ofList(arguments.get(0), ListFunctions::entries));
        family.define(
                        "get(object, name)",
                        "The field that has exactly this name, which may come from the data; null when there is none.")
                .example("get(parse_json('{\"Jan\": 5}'), 'Jan')", "5")
                .evaluates(FieldByName::new);
        family.define("zip(a, b, …)", "A list of the first elements, one of the second, and so on, padded with null.")
                .example("zip(split('a,b', ','), range(1))", "[[\"a\",1],[\"b\",null]]")
                .evaluates(arguments -> RememberedFunction.of(ListFunctions::zip, arguments.all()));
        family.define("append(a, …)", "One list of the elements of all arguments.")
                .example("append(range(2), null, 'x')", "[1,2,\"x\"]")
                .yields(ScalarFunction.Yield.ARGUMENTS)
                .evaluates(arguments -> RememberedFunction.of(ListFunctions::append, arguments.all()));
        family.define("range(n)", "The numbers from 1 to `n`.")
                .example("range(3)", "[1,2,3]")
                .computes(ListFunctions::range);
        family.define("reverse(list)", "The elements from last to first.")
                .example("reverse(range(3))", "[3,2,1]")
                .yields(ScalarFunction.Yield.ARGUMENTS)
                .evaluates(arguments -> ofList(arguments.get(0), ListFunctions::reverse));
        return family;
    }

    private static Evaluator ofList(
            Evaluator argument, BiFunction<List<? extends @Nullable Object>, Limits, Object> body) {
        return RememberedFunction.of(
                (inputs, scope) -> inputs[0] == null ? null : body.apply(Values.elements(inputs[0]), scope.limits()),
                argument);
    }

    private static Object entries(List<? extends @Nullable Object> objects, Limits limits) {
        List<Struct> entries = new ArrayList<>();
        for (Object element : objects) {
            if (element instanceof Struct object) {
                limits.checkListSize((long) entries.size() + object.size());
                for (int slot = 0; slot < object.size(); slot++) {
                    if (object.has(slot)) {
                        entries.add(new Struct(
                                ENTRY, new @Nullable Object[] {object.shape().name(slot), object.get(slot)}));
                    }
                }
            } else if (!Values.isEmpty(element)) {
                throw new ValueException(Values.describe(element) + " is not an object, so it has no entries");
            }
        }
        return entries;
    }

    private static Object reverse(List<? extends @Nullable Object> elements, Limits limits) {
        if (elements instanceof Range range) {
            return new Range(range.size, !range.descends);
        }
        limits.checkListSize(elements.size());
        List<@Nullable Object> reversed = new ArrayList<>(elements);
        Collections.reverse(reversed);
        return reversed;
    }

    private static Object zip(@Nullable Object[] arguments, Scope scope) {
        List<List<? extends @Nullable Object>> lists = new ArrayList<>(arguments.length);
        int longest = 0;
        for (Object argument : arguments) {
            List<? extends @Nullable Object> list = Values.elements(argument);
            lists.add(list);
            longest = Math.max(longest, list.size());
        }
        scope.limits().checkListSize((long) longest * lists.size());
        List<Object> rows = new ArrayList<>(longest);
        for (int i = 0; i < longest; i++) {
            List<@Nullable Object> row = new ArrayList<>(lists.size());
            for (List<? extends @Nullable Object> list : lists) {
                row.add(i < list.size() ? list.get(i) : null);
            }
            rows.add(row);
        }
        return rows;
    }

    private static Object append(@Nullable Object[] arguments, Scope scope) {
        List<@Nullable Object> all = new ArrayList<>();
        for (Object argument : arguments) {
            List<? extends @Nullable Object> elements = Values.elements(argument);
            scope.limits().checkListSize((long) all.size() + elements.size());
            all.addAll(elements);
        }
        return all;
    }

    private static @Nullable Object range(Object value, Scope scope) {
        BigDecimal count = scope.conversions().integer(value);
        if (count == null) {
            return null;
        }
        long size = count.max(BigDecimal.ZERO)
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
        scope.limits().checkListLength(size);
        return new Range((int) size, false);
    }

    /** Takes no memory, however long it is. */
    private static final class Range extends AbstractList<BigDecimal> implements RandomAccess {
        private final int size;
        private final boolean descends;

        Range(int size, boolean descends) {
            this.descends = descends;
            this.size = size;
        }

        @Override
        public BigDecimal get(int index) {
            Objects.checkIndex(index, size);
            return BigDecimal.valueOf(descends ? size - index : index + 1L);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
