package dev.datamapper.step;

import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.Compiler;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Frame;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.spill.SortKey;
import dev.datamapper.value.Ordering;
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

            @Override
            protected void process(Scope record) {
                key.clear();
                for (Order order : orders) {
                    key.addOrdered(
                            Ordering.sortValue(order.key().single(record), record.conversions()), order.descending());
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
