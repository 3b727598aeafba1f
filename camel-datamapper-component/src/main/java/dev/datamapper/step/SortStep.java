package dev.datamapper.step;

import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.Outline;
import java.util.List;

/** {@code sort}: stable, with empty values last in both directions. */
record SortStep(List<Order> orders, Outline output) implements Step {
    record Order(Evaluator key, boolean descending) {}

    static SortStep of(StepDefinition.Sort definition, Outline input, CompileScope frame, ExpressionCompiler compiler) {
        return new SortStep(
                definition.keys().stream()
                        .map(order -> new Order(compiler.number(order.key(), frame), order.descending()))
                        .toList(),
                input);
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningSort(orders, wiring);
    }
}
