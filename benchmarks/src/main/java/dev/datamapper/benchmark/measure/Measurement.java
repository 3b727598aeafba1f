package dev.datamapper.benchmark.measure;

import java.io.Serializable;

/**
 * What one operation costs.
 *
 * @param seconds wall time, the median of the passes
 * @param cpuSeconds of the whole process, collector and compiler included: the mean of the passes
 * @param peakBytes see {@link Machine#peakMemory}
 */
public record Measurement(double seconds, double cpuSeconds, long peakBytes, int passes) implements Serializable {
    /** The cost of one part, where an operation has so many. */
    public Measurement per(int parts) {
        return new Measurement(seconds / parts, cpuSeconds / parts, peakBytes, passes);
    }
}
