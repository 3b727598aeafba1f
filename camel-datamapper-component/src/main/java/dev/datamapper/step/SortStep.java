package dev.datamapper.step;

import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code sort}: stable, with empty values last in both directions. */
record SortStep(List<SortKeys.Order> orders, Outline output) implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "Orders the records",
                    new StepTraits(Flow.BLOCKING, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.KEYS),
                    new StepOption(
                                    "sort",
                                    Kind.EXPRESSIONS,
                                    "Sort by",
                                    "Expressions to sort by, each optionally followed by desc.")
                            .withExample("Amount desc"));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<WrittenOrder> orders = writtenOrders(written.argument(), written.reader());
            return input -> new SortStep(
                    orders.stream()
                            .map(order -> new SortKeys.Order(
                                    input.expressions().number(order.key(), input.scope()), order.descending()))
                            .toList(),
                    input.records());
        }
    }

    private static final Pattern DIRECTION = Pattern.compile("\\s(asc|desc)\\s*$", Pattern.CASE_INSENSITIVE);

    private record WrittenOrder(Syntax key, boolean descending) {}

    private static List<WrittenOrder> writtenOrders(Node list, NodeReader reader) {
        if (reader.items(list).isEmpty()) {
            reader.problem(list.position(), "expected what to sort by, as in [Dept, Amount desc]");
        }
        List<WrittenOrder> keys = new ArrayList<>();
        for (Node item : reader.items(list)) {
            reader.text(item).ifPresent(text -> {
                Matcher direction = DIRECTION.matcher(text);
                boolean directed = direction.find();
                keys.add(new WrittenOrder(
                        reader.expression((Node.Scalar) item, directed ? text.substring(0, direction.start()) : text),
                        directed && direction.group(1).equalsIgnoreCase("desc")));
            });
        }
        return keys;
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningSort(orders, wiring);
    }

    @Override
    public boolean merges() {
        return true;
    }

    @Override
    public boolean holdsRecordsInPartition() {
        return true;
    }

    @Override
    public RunningStep startInPartition(RunningStep.Wiring wiring, GroupMemory memory) {
        return new PartialSort(orders, wiring, memory);
    }

    @Override
    public Spreading spreading() {
        return new Spreading.Sorted(conversions -> new SortKeys(orders, conversions));
    }
}
