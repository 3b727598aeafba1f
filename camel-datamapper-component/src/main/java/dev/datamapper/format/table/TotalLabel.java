package dev.datamapper.format.table;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A text that starts or ends with a word for a total, or for another summary.
 *
 * @param subject what it would be the total of, such as {@code North}; empty where it names nothing
 * @param couldBeName whether the word is also the name of a person, a place or a grade
 * @param statistic null for a sum
 */
record TotalLabel(
        String subject, boolean couldBeName, @Nullable Statistic statistic) {
    private static final Set<String> WORDS =
            Set.of(("total totals subtotal subtotals grandtotal sum summe summen gesamt"
                            + " gesamtsumme gesamtbetrag gesamtergebnis zwischensumme endsumme insgesamt totaal subtotaal"
                            + " eindtotaal totale subtotale totali totales totaux totais totalt ialt ukupno skupaj kokku totalsumma yhteensä razem celkem"
                            + " összesen toplam итого всего σύνολο 合計 合计 小計 小计 総計 总计 總計 합계 소계")
                    .split(" ", -1));
    private static final Set<String> ALSO_NAMES = Set.of("somme", "suma", "soma", "summa", "ergebnis");

    /** Words that come before the one for a total. */
    private static final Set<String> PREFIXES = Set.of("grand", "sub", "sous");

    /** Words beside the label that name no subject, and so no product either. */
    private static final Set<String> FILLERS =
            Set.of(("grand sub sous general général generale geral overall page report"
                            + " for of für all amount due net gross company department dept invoice payroll period month"
                            + " record records row rows lines debits credits income expenses")
                    .split(" ", -1));

    /** Where a language joins its words, and where it spells one as several. */
    private static final Pattern JOINED =
            Pattern.compile("(?<=\\p{L}{3})(?=summe$)|(?<=.)(?=[合小総总總][計计]$)|(?<=^[合小総总總][計计])(?=.)");

    private static final Pattern SPLIT = Pattern.compile("(?i)i alt|t o t a l(?: s)?");
    private static final Pattern EDGES = Pattern.compile("^[^\\p{L}\\p{N}]++|(?<=[\\p{L}\\p{N}])[^\\p{L}\\p{N}]++$");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\h\\v:]++(?:[-–]\\h++)?|(?<=^(?i:sub|sous))-");
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*+\\)");
    private static final int MAX_LENGTH = 120;
    private static final int ASCII_PAIRS = 128 * 128;

    /** By the first two letters of each word, and by the last two: most texts are told from a label by these. */
    private static final boolean[] STARTS = new boolean[2 * ASCII_PAIRS];

    private static final boolean[] ENDS = new boolean[STARTS.length];

    static {
        Stream.of(WORDS, ALSO_NAMES, Statistic.words(), PREFIXES, Set.of("i alt", "t o t a l"))
                .flatMap(Set::stream)
                .flatMap(word -> Stream.of(
                        word,
                        word.toUpperCase(Locale.ROOT),
                        word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1)))
                .forEach(word -> {
                    STARTS[pairAt(word, 0)] = true;
                    ENDS[pairAt(word, word.length() - 2)] = true;
                });
    }

    /** A quick test that most texts fail. */
    static boolean mayBe(CharSequence text) {
        int start = 0;
        int end = text.length();
        while (start < end && !isInWord(text.charAt(start))) {
            start++;
        }
        while (end > start && !isInWord(text.charAt(end - 1))) {
            end--;
        }
        if (end - start < 2 || end > MAX_LENGTH) {
            return false;
        }
        return (STARTS[pairAt(text, start)] && startsLikeOne(text, start, end))
                || (ENDS[pairAt(text, end - 2)] && endsLikeOne(text, start, end));
    }

    /** A quicker test still, by the first letter of the commonest labels that name no subject. */
    static boolean mayStartWith(char initial) {
        return initial == 'T' || initial == 'S' || initial == 'G' || initial == 'Z';
    }

    /** Null for any other text. */
    static @Nullable TotalLabel of(String text) {
        if (!mayBe(text)) {
            return null;
        }
        String bare = EDGES.matcher(BRACKETS.matcher(text).replaceAll(" ")).replaceAll("");
        if (SPLIT.matcher(bare).matches()) {
            return new TotalLabel("", false, null);
        }
        String spaced =
                isWord(bare, 0, bare.length()) ? bare : JOINED.matcher(bare).replaceAll(" ");
        List<String> words = Arrays.asList(BETWEEN_WORDS.split(spaced, -1));
        boolean hasPrefix = words.size() > 1 && PREFIXES.contains(words.get(0).toLowerCase(Locale.ROOT));
        String first = words.get(hasPrefix ? 1 : 0).toLowerCase(Locale.ROOT);
        String last = words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        boolean isSure = WORDS.contains(first) || WORDS.contains(last);
        boolean isSum = isSure || ALSO_NAMES.contains(first) || ALSO_NAMES.contains(last);
        String word = Statistic.named(last) == null ? first : last;
        Statistic statistic = isSum ? null : Statistic.named(word);
        if (!isSum && statistic == null) {
            return null;
        }
        String subject = words.stream()
                .filter(other -> !isWord(other, 0, other.length()) && !FILLERS.contains(other.toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining(" "));
        return new TotalLabel(
                subject, isSum ? !isSure : statistic == Statistic.MINIMUM || statistic == Statistic.MAXIMUM, statistic);
    }

    static boolean isForSum(String text) {
        TotalLabel label = of(text);
        return label != null && label.statistic() == null;
    }

    /** Whether it says that, and nothing else. */
    static boolean isOnlyForSum(String text) {
        TotalLabel label = of(text);
        return label != null && label.statistic() == null && label.subject().isEmpty() && !label.couldBeName();
    }

    private static boolean startsLikeOne(CharSequence text, int start, int end) {
        int first = endOfWord(text, start, end);
        if (isWord(text, start, first) || isWord(text, start, start + 2)) {
            return true;
        } else if (first == start + 1) {
            return SPLIT.matcher(text).region(start, end).matches();
        }
        return first < end
                && first - start <= "grand".length()
                && isWord(text, first + 1, endOfWord(text, first + 1, end));
    }

    private static boolean endsLikeOne(CharSequence text, int start, int end) {
        return isWord(text, startOfWord(text, start, end), end)
                || isWord(text, Math.max(start, end - "summe".length()), end)
                || isWord(text, end - 2, end);
    }

    private static boolean isWord(CharSequence text, int start, int end) {
        if (end - start < 2 || !STARTS[pairAt(text, start)] || !ENDS[pairAt(text, end - 2)]) {
            return false;
        }
        String word = text.subSequence(start, end).toString().toLowerCase(Locale.ROOT);
        return WORDS.contains(word)
                || ALSO_NAMES.contains(word)
                || Statistic.words().contains(word);
    }

    private static int endOfWord(CharSequence text, int start, int limit) {
        int end = start;
        while (end < limit && isInWord(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static int startOfWord(CharSequence text, int limit, int end) {
        int start = end;
        while (start > limit && isInWord(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static boolean isInWord(char c) {
        return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || Character.isLetterOrDigit(c);
    }

    private static int pairAt(CharSequence text, int index) {
        char first = text.charAt(index);
        char second = text.charAt(index + 1);
        return (first | second) < 128 ? first * 128 + second : ASCII_PAIRS + (first * 61 + second) % ASCII_PAIRS;
    }
}
