package dev.datamapper.format.table;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a summary row other than a total may give of the rows above it. */
enum Statistic {
    AVERAGE("average averages avg mean mittelwert durchschnitt moyenne promedio gemiddelde"),
    COUNT("count anzahl aantal recuento"),
    MINIMUM("min minimum lowest"),
    MAXIMUM("max maximum highest"),
    /** One that sums and extremes cannot confirm. */
    OTHER("median stdev stddev");

    private static final Map<String, Statistic> BY_WORD = Arrays.stream(values())
            .flatMap(kind -> Arrays.stream(kind.words.split(" ", -1)).map(word -> Map.entry(word, kind)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final String words;

    Statistic(String words) {
        this.words = words;
    }

    /** In lower case. */
    static Set<String> words() {
        return BY_WORD.keySet();
    }

    static @Nullable Statistic named(String word) {
        return BY_WORD.get(word.toLowerCase(Locale.ROOT));
    }
}
