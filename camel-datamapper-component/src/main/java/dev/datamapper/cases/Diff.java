package dev.datamapper.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shows where two lists of lines differ. */
final class Diff {
    private static final int CONTEXT = 2;
    private static final int MAX_SHOWN = 12;

    private Diff() {}

    static String of(List<String> expected, List<String> actual) {
        int shorter = Math.min(expected.size(), actual.size());
        int start = 0;
        while (start < shorter && expected.get(start).equals(actual.get(start))) {
            start++;
        }
        int tail = 0;
        while (tail < shorter - start
                && expected.get(expected.size() - 1 - tail).equals(actual.get(actual.size() - 1 - tail))) {
            tail++;
        }
        List<String> lines = new ArrayList<>();
        add("  ", expected.subList(Math.max(0, start - CONTEXT), start), lines);
        if (expected.size() == actual.size()) {
            IntStream.range(start, shorter - tail)
                    .filter(i -> !expected.get(i).equals(actual.get(i)))
                    .limit(MAX_SHOWN)
                    .forEach(i -> lines.addAll(List.of("- " + expected.get(i), "+ " + actual.get(i))));
        } else {
            add("- ", expected.subList(start, expected.size() - tail), lines);
            add("+ ", actual.subList(start, actual.size() - tail), lines);
        }
        add(
                "  ",
                expected.subList(expected.size() - tail, Math.min(expected.size(), expected.size() - tail + CONTEXT)),
                lines);
        return String.join("\n", lines);
    }

    private static void add(String mark, List<String> part, List<String> lines) {
        part.stream().limit(MAX_SHOWN).forEach(line -> lines.add(mark + line));
        if (part.size() > MAX_SHOWN) {
            lines.add(mark + "... and " + (part.size() - MAX_SHOWN) + " more");
        }
    }
}
