package dev.datamapper.target;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.grouping.SingleGroupMemory;
import dev.datamapper.step.StepContext;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the output records for the header, the trailer and the message's headers. A refused record leaves no trace. */
final class OutputTotals {
    private record WrittenRecord(@Nullable Object record, RecordOrigin origin) {}

    private final List<GroupFields> groupings;
    private final StepContext context;
    private final Scope scope;
    private final @Nullable Object[][] states;
    private final @Nullable Object[][] contributions;
    private final SingleGroupMemory[] memories;
    private long position = 1;

    /** The records for which a partial result is to stand, as far as they have come; null when there is none. */
    private @Nullable List<WrittenRecord> covered;

    OutputTotals(List<GroupFields> groupings, StepContext context) {
        this.groupings = groupings;
        this.context = context;
        this.scope = new Scope(context.run());
        this.states = new Object[groupings.size()][];
        this.contributions = new Object[groupings.size()][];
        this.memories = new SingleGroupMemory[groupings.size()];
        Arrays.setAll(memories, i -> new SingleGroupMemory(context.workspace()));
        Arrays.setAll(states, i -> groupings.get(i).aggregator().start());
    }

    /** Works out what a record would add. */
    void prepare(@Nullable Object record, RecordOrigin origin) {
        if (covered != null) {
            covered.add(new WrittenRecord(record, origin));
            return;
        }
        for (int i = 0; i < states.length; i++) {
            GroupAggregator aggregator = groupings.get(i).aggregator();
            contributions[i] = aggregator.contribution(scope.atRecord(record, position, origin));
            if (context.keepsRejects()) {
                aggregator.check(states[i], contributions[i], scope.conversions());
            }
        }
    }

    /** Adds the record that was prepared last. */
    void commit() {
        if (covered != null) {
            return;
        }
        position++;
        for (int i = 0; i < states.length; i++) {
            groupings.get(i).aggregator().add(states[i], contributions[i], scope.conversions(), memories[i]);
        }
    }

    /** The record that was prepared last is not written, so a partial result that counts it is of no use. */
    void abandon() {
        List<WrittenRecord> records = covered;
        covered = null;
        for (int i = 0; records != null && i < records.size() - 1; i++) {
            prepare(records.get(i).record(), records.get(i).origin());
            commit();
        }
    }

    /** Throws unless a partial result can stand for its records here. Changes nothing. */
    void checkPartial(Object[] partial, Conversions trial) {
        for (int i = 0; i < states.length; i++) {
            groupings.get(i).aggregator().checkPartial(states[i], (Object[]) partial[i], trial);
        }
    }

    /** Adds a partial result in place of its records, which come while they are being written. */
    void merge(Object[] partial, Runnable writing) {
        covered = new ArrayList<>();
        writing.run();
        List<WrittenRecord> records = covered;
        covered = null;
        if (records != null) {
            add(partial, records.size());
        }
    }

    /** Adds a partial result for so many records. */
    void add(Object[] partial, long records) {
        position += records;
        for (int i = 0; i < states.length; i++) {
            groupings.get(i).aggregator().add(states[i], (Object[]) partial[i], scope.conversions(), memories[i]);
        }
    }

    @Nullable
    Struct result(@Nullable GroupFields grouping) {
        if (grouping == null) {
            return null;
        }
        int index = groupings.indexOf(grouping);
        memories[index].complete(grouping.aggregator(), states[index], scope.conversions());
        return grouping.result(states[index], context.run());
    }
}
