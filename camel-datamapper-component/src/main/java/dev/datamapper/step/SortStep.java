package dev.datamapper.step;

import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.Compiler;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Frame;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.spill.SortKey;
import dev.datamapper.value.SortColumn;
import java.util.List;

/** {@code sort}: stable, with empty values last in both directions. */
record SortStep(List<Order> orders, Outline output) implements Step {
    record Order(Evaluator key, boolean descending) {}

    static SortStep of(StepDefinition.Sort definition, Outline input, Frame frame, Compiler compiler) {
        return new SortStep(
                definition.keys().stream()
                        .map(order -> new Order(compiler.value(order.key(), frame), order.descending()))
                        .toList(),
                input);
    }

    @Override
    public Stage start(Stage.Wiring wiring) {
        return new Stage(wiring) {
            private final HeldRecords held = new HeldRecords(context.workspace());
            private final SortKey key = new SortKey();
            private final List<SortColumn> columns = orders.stream()
                    .map(order -> new SortColumn(context.run().conversions()))
                    .toList();

            @Override
            protected void process(Scope record) {
                key.clear();
                for (int i = 0; i < orders.size(); i++) {
                    Order order = orders.get(i);
                    key.addOrdered(columns.get(i).sortValue(order.key().single(record)), order.descending());
                }
                held.add(key, record.current(), record.origin());
            }

            @Override
            protected void flush() {
                held.drain(this::emit);
            }
        };
    }
}
