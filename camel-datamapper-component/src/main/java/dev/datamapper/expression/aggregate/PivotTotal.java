package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.RecentShapes;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code pivot}: its contribution is a list in which names and values alternate. */
public final class PivotTotal implements Total {
    private static final int BYTES_PER_FIELD = 96;

    /** With its name, its value and its place in the shape. */
    private static final int BYTES_PER_WHOLE_FIELD = 320;

    private final @Nullable Evaluator list;
    private final Evaluator name;
    private final Evaluator value;
    private final RecentShapes shapes = new RecentShapes();

    /** @param list null where each record gives one field */
    public PivotTotal(@Nullable Evaluator list, Evaluator name, Evaluator value) {
        this.list = list;
        this.name = name;
        this.value = value;
    }

    /** Null where each record gives one field. */
    public @Nullable Evaluator list() {
        return list;
    }

    @Override
    public Object contribution(Scope scope) {
        if (list != null) {
            return contributionOf(list.evaluate(scope), scope);
        }
        List<@Nullable Object> pairs = new ArrayList<>(2);
        addPair(pairs, scope);
        return pairs;
    }

    /** The contribution of what the list's expression gave. */
    public Object contributionOf(@Nullable Object found, Scope scope) {
        List<@Nullable Object> pairs = new ArrayList<>();
        Scope inner = scope.inner();
        int position = 0;
        for (Object element : Values.elements(found)) {
            addPair(pairs, inner.atElement(element, ++position));
            scope.limits().checkHeldBytes((long) BYTES_PER_WHOLE_FIELD * (pairs.size() / 2));
        }
        return pairs;
    }

    private void addPair(List<@Nullable Object> pairs, Scope scope) {
        String text = Values.text(name.single(scope));
        Object found = Values.settled(value.evaluate(scope));
        if (!text.isEmpty()) {
            pairs.add(text);
            pairs.add(found);
        } else if (!Values.isEmpty(found)) {
            throw new ValueException("pivot has no name for the value " + Values.describe(found));
        }
    }

    @Override
    public Accumulator start() {
        return new Fields();
    }

    @Override
    public boolean mayGrow(Object contribution) {
        return true;
    }

    @Override
    public boolean mayRefuse() {
        return true;
    }

    private final class Fields implements ReversibleAccumulator {
        private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

        @Override
        public void check(Object contribution, Conversions conversions) {
            List<? extends @Nullable Object> pairs = Values.elements(contribution);
            Set<Object> names = new HashSet<>();
            for (int i = 0; i < pairs.size(); i += 2) {
                String text = Values.text(pairs.get(i));
                refuseIf(fields.containsKey(text) || !names.add(text), text);
            }
        }

        @Override
        public void add(Object contribution, Conversions conversions, GroupMemory memory) {
            List<? extends @Nullable Object> pairs = Values.elements(contribution);
            for (int i = 0; i < pairs.size(); i += 2) {
                String text = Values.text(pairs.get(i));
                refuseIf(fields.containsKey(text), text);
                memory.hold(BYTES_PER_FIELD + memory.sizeOf(text) + memory.sizeOf(pairs.get(i + 1)));
                fields.put(text, pairs.get(i + 1));
            }
        }

        @Override
        public Object partial(Scope scope) {
            List<@Nullable Object> pairs = new ArrayList<>(2 * fields.size());
            fields.forEach((text, found) -> Collections.addAll(pairs, text, found));
            return pairs;
        }

        @Override
        public Runnable checkpoint() {
            int before = fields.size();
            return () -> fields.keySet().stream().skip(before).toList().forEach(fields::remove);
        }

        private static void refuseIf(boolean twice, String text) {
            if (twice) {
                throw new ValueException("pivot got the name " + Wording.quote(text)
                        + " twice: group by it first, to add up its values");
            }
        }

        @Override
        public Object result(Scope scope) {
            List<FieldName> keys = new ArrayList<>(fields.size());
            fields.keySet().forEach(text -> keys.add(FieldName.made(text)));
            return new Struct(shapes.of(keys, false), fields.values().toArray());
        }
    }
}
