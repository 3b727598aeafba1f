package dev.datamapper.problem;

import java.math.BigDecimal;

/** A bound on how many of some records may fare badly. It is exceeded past both the count and the percentage. */
public record RecordLimit(long count, BigDecimal percent) {
    /**
     * Reads a count such as {@code 25}, or a percentage such as {@code 2.5%}.
     *
     * @throws IllegalArgumentException that names the option, for anything else
     */
    public static RecordLimit parse(String option, String text) {
        String limit = text.strip();
        if (limit.matches("\\d{1,18}")) {
            return new RecordLimit(Long.parseLong(limit), BigDecimal.ZERO);
        }
        if (limit.matches("\\d{1,3}(\\.\\d+)? ?%")) {
            return new RecordLimit(0, new BigDecimal(limit.replace('%', ' ').strip()));
        }
        throw new IllegalArgumentException(
                option + " must be a count or a percentage, such as 25 or 2.5%, not " + Wording.quote(text));
    }

    public boolean isExceeded(long some, long all) {
        return some > count && BigDecimal.valueOf(some * 100).compareTo(percent.multiply(BigDecimal.valueOf(all))) > 0;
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
