package dev.datamapper.format.table;

import dev.datamapper.format.OutputFields;
import dev.datamapper.format.WriterPlan;
import java.util.Objects;

/** How the header, the records and the trailer of a target fall into lines. */
public record LinePlan(RecordLines header, RecordLines records, RecordLines trailer) {
    public static LinePlan of(WriterPlan plan) {
        return new LinePlan(
                new RecordLines(Objects.requireNonNullElse(plan.header(), OutputFields.UNKNOWN)),
                new RecordLines(plan.records()),
                new RecordLines(Objects.requireNonNullElse(plan.trailer(), OutputFields.UNKNOWN)));
    }
}
