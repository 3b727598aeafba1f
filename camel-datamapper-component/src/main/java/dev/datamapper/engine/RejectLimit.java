package dev.datamapper.engine;

import dev.datamapper.problem.RecordLimit;
import java.math.BigDecimal;

/**
 * How many records a run may reject. It fails when the rejects are past both the count and the percentage.
 *
 * @param percent of the source's records, or of the records that {@code flatten} made of them
 */
public record RejectLimit(long count, BigDecimal percent) {
    public static final RejectLimit DEFAULT = new RejectLimit(10, BigDecimal.TEN);
    public static final RejectLimit UNLIMITED = new RejectLimit(Long.MAX_VALUE, BigDecimal.ZERO);

    /** Reads a count such as {@code 25}, or a percentage such as {@code 2.5%}. */
    public static RejectLimit parse(String text) {
        RecordLimit limit = RecordLimit.parse("maxRejects", text);
        return new RejectLimit(limit.count(), limit.percent());
    }

    @Override
    public String toString() {
        return new RecordLimit(count, percent).toString();
    }
}
