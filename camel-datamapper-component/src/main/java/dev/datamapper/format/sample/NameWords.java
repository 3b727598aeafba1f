package dev.datamapper.format.sample;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes names apart into words: {@code ShipPostalCode}, {@code ship_postal_code} and {@code Ship postal code} are alike. */
public final class NameWords {

    private static final Pattern BOUNDARY =
            Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private NameWords() {}

    /** In lower case. */
    public static List<String> of(String name) {
        return BOUNDARY.splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The last word, which in English says what the thing is; {@code ''} for a name without words. */
    public static String last(String name) {
        List<String> words = of(name);
        return words.isEmpty() ? "" : words.get(words.size() - 1);
    }

    /** The words of a text, as a set. */
    public static Set<String> setOf(String words) {
        return Set.copyOf(of(words));
    }
}
