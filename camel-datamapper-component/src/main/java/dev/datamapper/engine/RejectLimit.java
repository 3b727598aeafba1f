package dev.datamapper.engine;

import dev.datamapper.problem.Wording;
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
        String limit = text.strip();
        if (limit.matches("\\d{1,18}")) {
            return new RejectLimit(Long.parseLong(limit), BigDecimal.ZERO);
        }
        if (limit.matches("\\d{1,3}(\\.\\d+)? ?%")) {
            return new RejectLimit(0, new BigDecimal(limit.replace('%', ' ').strip()));
        }
        throw new IllegalArgumentException(
                "maxRejects must be a count or a percentage, such as 25 or 2.5%, not " + Wording.quote(text));
    }

    @Override
    public String toString() {
        String share = percent.toPlainString() + "%";
        if (percent.signum() == 0) {
            return Long.toString(count);
        }
        return count == 0 ? share : count + " records and " + share;
    }
}
