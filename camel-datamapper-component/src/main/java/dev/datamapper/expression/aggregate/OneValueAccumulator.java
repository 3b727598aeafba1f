package dev.datamapper.expression.aggregate;

/** An accumulator whose result is one of the values. */
abstract class OneValueAccumulator extends ValueAccumulator {
    int counted;

    /** Counts the largest value that it ever held, which spares a look at the one that goes. */
    final void count(Object value, GroupMemory memory) {
        if (counted > 0 && ValueTotal.isSmall(value)) {
            return;
        }
        int size = (int) Math.min(Integer.MAX_VALUE, memory.sizeOf(value));
        if (size > counted) {
            memory.hold((long) size - counted);
            counted = size;
        }
    }
}
