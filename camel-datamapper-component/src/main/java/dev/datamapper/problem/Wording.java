package dev.datamapper.problem;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Phrases that many messages share. */
public final class Wording {
    public static final String DID_YOU_MEAN = "; did you mean ";

    private static final int MAX_QUOTED = 60;
    private static final int MAX_LISTED = 20;
    private static final int MAX_COMPARED = 200;

    /** An address or a number that is cut through must still be known for what it is. */
    private static final int MASKED_PAST_THE_CUT = 100;

    /** It would pass for the closing one, and what follows it would not be hidden with a sensitive value. */
    private static final Pattern INNER_QUOTE = Pattern.compile("'(?![\\p{L}\\p{N}])");

    private Wording() {}

    /** A value in quotes: {@linkplain Masking masked}, cut short and on one line, so that data cannot flood or forge a log. */
    public static String quote(String text) {
        String shown = shortValue(text);
        return "'"
                + (shown.length() > 1 && shown.indexOf('\'') >= 0
                        ? INNER_QUOTE.matcher(shown).replaceAll("’")
                        : shown) + "'";
    }

    /** Words that may hold data: masked, of at most so many characters, and with control characters spelled out. */
    public static String shorten(String text, int length) {
        return cut(Masking.sentence(start(text, length)), length);
    }

    private static String shortValue(String text) {
        return cut(Masking.value(start(text, MAX_QUOTED)), MAX_QUOTED);
    }

    private static String start(String text, int shown) {
        return text.substring(0, Math.min(text.length(), 2 * shown + MASKED_PAST_THE_CUT));
    }

    /** The same without masking, for what is known to name no person. */
    public static String cut(String text, int length) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().limit(length).forEach(c -> {
            switch (c) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default ->
                    shown.append(Character.isISOControl(c) ? String.format("\\u%04X", c) : Character.toString(c));
            }
        });
        return text.codePoints().skip(length).findAny().isPresent() ? shown + "..." : shown.toString();
    }

    /** Names separated by commas, cut short where there are many. */
    public static String list(Collection<String> names) {
        String shown = names.stream().limit(MAX_LISTED).map(Wording::shortValue).collect(Collectors.joining(", "));
        return names.size() > MAX_LISTED ? shown + " and " + (names.size() - MAX_LISTED) + " more" : shown;
    }

    /** A message's ending that suggests the nearest name, or nothing when none is near. */
    public static String didYouMean(String name, Collection<String> candidates) {
        return nearest(name, candidates)
                .map(near -> DID_YOU_MEAN + quote(near) + "?")
                .orElse("");
    }

    /** A message's ending that suggests the nearest name or, when none is near, lists them all. */
    public static String alternatives(String name, Collection<String> candidates) {
        String suggestion = didYouMean(name, candidates);
        return !suggestion.isEmpty() || candidates.isEmpty() ? suggestion : "; there are: " + list(candidates);
    }

    /** The candidate that a few slips of the keyboard would turn into the name. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        if (name.length() > MAX_COMPARED) {
            return Optional.empty();
        }
        String wanted = name.toLowerCase(Locale.ROOT);
        String best = null;
        int bestDistance = Math.max(1, (name.length() + 1) / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - name.length()) < bestDistance) {
                int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT));
                if (distance < bestDistance && distance < Math.max(name.length(), candidate.length())) {
                    best = candidate;
                    bestDistance = distance;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Edit distance in which swapping two neighbours counts as one edit. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
