package dev.datamapper.expression.aggregate;

/** An accumulator that can take back what was added, as a running total must when its record is rejected. */
public interface ReversibleAccumulator extends Accumulator {
    /** Gives what returns it to its present state. That holds until the next checkpoint. */
    Runnable checkpoint();
}
