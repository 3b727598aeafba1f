package dev.datamapper.field;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.value.CompoundKey;
import dev.datamapper.value.Conversions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The origin {@code group}: the subgroups of a group's records, in the order in which they first appear. */
record Subgroups(Grouping grouping) implements Total {
    @Override
    public Object share(Scope scope) {
        return grouping.tally().share(scope);
    }

    @Override
    public Accumulator start() {
        return new Table(grouping);
    }

    @Override
    public boolean grows() {
        return true;
    }

    @Override
    public boolean mayRefuse() {
        return grouping.tally().mayRefuse();
    }

    private static final class Table implements Accumulator {
        private final Grouping grouping;
        private final Tally tally;
        private final Map<CompoundKey, @Nullable Object[]> states = new LinkedHashMap<>(4);

        Table(Grouping grouping) {
            this.grouping = grouping;
            this.tally = grouping.tally();
        }

        @Override
        public void check(Object value, Conversions conversions) {
            Object[] share = (Object[]) value;
            @Nullable Object[] state = states.get(tally.key(share));
            tally.check(state != null ? state : tally.start(share), share, conversions);
        }

        @Override
        public void add(Object value, Conversions conversions) {
            Object[] share = (Object[]) value;
            tally.add(states.computeIfAbsent(tally.key(share), key -> tally.start(share)), share, conversions);
        }

        @Override
        public Object result(Scope scope) {
            List<Object> results = new ArrayList<>(states.size());
            states.values().forEach(state -> results.add(grouping.result(state, scope.run())));
            return results;
        }
    }
}
