package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.measure.Measurement;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints tables row by row, as their figures come in. */
final class MarkdownTable {
    private MarkdownTable() {}

    static void table(String title, String note, String... columns) {
        System.out.println("\n## " + title + "\n\n" + note + "\n");
        row(columns);
        System.out.println("|" + "---|".repeat(columns.length));
    }

    static void row(String... cells) {
        System.out.println(Arrays.stream(cells)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |")));
    }

    static String time(double seconds) {
        if (seconds >= 1) {
            return number(seconds) + " s";
        }
        return seconds >= 1e-3 ? number(seconds * 1e3) + " ms" : number(seconds * 1e6) + " us";
    }

    static String megabytes(double bytes) {
        return number(bytes / 1e6) + " MB";
    }

    static String throughput(double bytes, Measurement measurement) {
        return megabytes(bytes / measurement.seconds()) + "/s";
    }

    /** Rounded down, so that a ratio never seems better than it is. */
    static String ratio(double ratio) {
        return BigDecimal.valueOf(ratio).setScale(2, RoundingMode.DOWN) + "x";
    }

    /** With three significant digits, or all that stand before the point. */
    static String number(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }
}
