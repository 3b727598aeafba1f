package dev.datamapper.spark.task;

/** Ends a run that can no longer be sure to give what one machine gives. It starts again in a more careful way. */
public final class Retry extends RuntimeException {

    /** What the next attempt does without. */
    public enum Without {
        PARTIAL_GROUPS("a group's totals cannot be added up in parts, so its records are shuffled whole"),
        SPREAD_STEPS(
                "the result depends on the order in which one machine meets the records, so the driver runs the steps that need other records"),
        SPLICED_OUTPUT("the columns changed after rows were written, so the output passes through the driver's disk");

        public final String reason;

        Without(String reason) {
            this.reason = reason;
        }
    }

    private final Without without;

    public Retry(Without without) {
        super(without.reason, null, false, false);
        this.without = without;
    }

    public Without without() {
        return without;
    }
}
