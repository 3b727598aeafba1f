package dev.datamapper.step;

import dev.datamapper.conversion.SortColumn;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.HeldRecords;
import dev.datamapper.spill.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sort during one run. In the rare case that late values change what early ones mean, it sorts a second time. */
final class RunningSort extends RunningStep {
    private final List<SortStep.Order> orders;
    private final List<SortColumn> columns;
    private final HeldRecords held;
    private final SortKey key = new SortKey();

    RunningSort(List<SortStep.Order> orders, Wiring wiring) {
        super(wiring);
        this.orders = orders;
        this.columns = orders.stream()
                .map(order -> new SortColumn(context.run().conversions()))
                .toList();
        this.held = new HeldRecords(context.workspace());
    }

    @Override
    protected void process(Scope record) {
        // A second sort needs the position, which takes no room while it is the number that the origin has.
        boolean moved = record.position() != record.origin().number();
        held.add(
                keyOf(record),
                moved ? new Object[] {record.current(), record.position()} : record.current(),
                record.origin());
    }

    @Override
    protected void flush() {
        if (columns.stream().noneMatch(SortColumn::isOutdated)) {
            held.drain((entry, origin) -> emit(recordOf(entry), origin));
            return;
        }
        HeldRecords again = new HeldRecords(context.workspace());
        Scope scope = new Scope(context.run());
        held.drain((entry, origin) -> {
            Object record = recordOf(entry);
            long position = positionOf(entry, origin);
            try {
                again.add(keyOf(scope.atRecord(record, position, origin)).addLong(position), record, origin);
            } catch (ValueException e) {
                reject(record, origin, e);
            }
        });
        again.drain(this::emit);
    }

    private SortKey keyOf(Scope record) {
        key.clear();
        for (int i = 0; i < orders.size(); i++) {
            SortStep.Order order = orders.get(i);
            key.addOrdered(columns.get(i).sortValue(order.key().single(record)), order.descending());
        }
        return key;
    }

    private static @Nullable Object recordOf(@Nullable Object entry) {
        return entry instanceof Object[] moved ? moved[0] : entry;
    }

    private static long positionOf(@Nullable Object entry, RecordOrigin origin) {
        return entry instanceof Object[] moved ? (Long) moved[1] : origin.number();
    }
}
