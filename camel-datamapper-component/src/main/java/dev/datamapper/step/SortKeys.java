package dev.datamapper.step;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.SortColumn;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.spill.SortKey;
import dev.datamapper.value.Values;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the keys of a sort, in a run or a partition, and keeps what their values have shown so far. */
public final class SortKeys {
    record Order(Evaluator key, boolean descending) {}

    private final List<Order> orders;
    private final List<SortColumn> columns;
    private final SortKey key = new SortKey();

    SortKeys(List<Order> orders, Conversions conversions) {
        this.orders = orders;
        this.columns = orders.stream().map(order -> new SortColumn(conversions)).toList();
    }

    /** Valid until the next call. */
    public SortKey of(Scope record) {
        key.clear();
        for (int i = 0; i < orders.size(); i++) {
            Order order = orders.get(i);
            Object value = order.key().single(record);
            Object rank = columns.get(i).sortValue(value);
            key.addOrdered(rank, order.descending());
            if (rank == null) {
                // N/A stands with the empty values, but is another key to a step that takes its records as sorted.
                Object mark = Values.single(value);
                key.addText(Conversions.isBlank(mark) ? "" : Values.text(mark));
            }
        }
        return key;
    }

    public boolean areOutdated() {
        return columns.stream().anyMatch(SortColumn::isOutdated);
    }

    public List<?> partial() {
        return columns.stream().map(SortColumn::partial).toList();
    }

    public boolean canMerge(List<?> partial) {
        return IntStream.range(0, columns.size()).allMatch(i -> columns.get(i).canMerge(partial.get(i)));
    }

    public void merge(List<?> partial) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).merge(partial.get(i));
        }
    }
}
