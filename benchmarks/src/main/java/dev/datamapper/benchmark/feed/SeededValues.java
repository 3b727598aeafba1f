package dev.datamapper.benchmark.feed;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded values. {@link Random}'s sequence is the same on every JDK. */
final class SeededValues {
    static final LocalDate YEAR_START = LocalDate.of(2026, 1, 1);

    private static final List<String> FIRST_NAMES =
            words("Ava|Liam|Noah|Emma|Olivia|James|Priya|Wei|Maria|Omar|Grace|Henry|José|Zoë|Søren|Robert \"Bob\"");
    private static final List<String> LAST_NAMES = words(
            "Smith|Johnson|Patel|Garcia|Chen|Brown|Davis|Okafor|Wilson|Clark|Kim|Müller|Nguyễn|田中|O'Brien|King, Jr.");

    private final Random random;

    SeededValues(long seed) {
        // Neighbouring seeds would otherwise start with the same choices.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    static List<String> words(String separatedByBars) {
        return List.of(separatedByBars.split("\\|"));
    }

    static String digits(long number, int width) {
        String text = Long.toString(number);
        return "0".repeat(Math.max(0, width - text.length())) + text;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int between(int lowest, int highest) {
        return lowest + below(highest - lowest + 1);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    <T> List<T> shuffled(Collection<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    BigDecimal money(int low, int high) {
        return BigDecimal.valueOf(between(low * 100, high * 100 - 1), 2);
    }

    LocalDate day(LocalDate first, int days) {
        return first.plusDays(below(days));
    }

    String firstName() {
        return oneOf(FIRST_NAMES);
    }

    String lastName() {
        return oneOf(LAST_NAMES);
    }
}
