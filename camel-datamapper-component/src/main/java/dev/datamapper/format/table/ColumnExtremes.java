package dev.datamapper.format.table;

import java.util.Arrays;

/** The least and the greatest number of each column, under both decimal separators. */
final class ColumnExtremes {
    private final double[] least;
    private final double[] greatest;

    ColumnExtremes(int width) {
        least = new double[width * 2];
        greatest = new double[width * 2];
        clear();
    }

    void clear() {
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        Arrays.fill(greatest, Double.NEGATIVE_INFINITY);
    }

    void add(int column, RoughNumber figure) {
        widen(column * 2, figure.withPoint());
        widen(column * 2 + 1, figure.withComma());
    }

    boolean has(Statistic end, int column, RoughNumber figure) {
        double[] ends = end == Statistic.MINIMUM ? least : greatest;
        return column * 2 < ends.length
                && (isSame(ends[column * 2], figure.withPoint()) || isSame(ends[column * 2 + 1], figure.withComma()));
    }

    boolean varies(int column) {
        return least[column * 2] < greatest[column * 2];
    }

    private void widen(int at, double value) {
        least[at] = Math.min(least[at], value);
        greatest[at] = Math.max(greatest[at], value);
    }

    private static boolean isSame(double actual, double stated) {
        return Math.abs(actual - stated) <= Math.abs(stated) * 1e-13;
    }
}
