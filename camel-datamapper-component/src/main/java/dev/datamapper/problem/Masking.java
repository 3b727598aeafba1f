package dev.datamapper.problem;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps personal data out of messages, which end up in logs and tickets. */
public final class Masking {
    /** Stands for a value that the mapping calls sensitive. */
    public static final String HIDDEN = "***";

    private static final int DIGITS_OF_AN_IDENTIFIER = 7;
    private static final Pattern EMAIL =
            Pattern.compile("[\\p{L}\\p{N}._%+-](?:[\\p{L}\\p{N}._%+'-]*)(?<!\\.)@[\\p{L}\\p{N}][\\p{L}\\p{N}.-]*");
    private static final Pattern DATE_OR_TIME = Pattern.compile("(?<!\\d|\\d[-/.])(?:"
            + "(?:(?:19|20)\\d\\d-[01]\\d-\\d{1,3}(?:-\\d\\d(?!:))?|[12]\\d{3}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.] ?\\d\\d?[-/.] ?(?:[12]\\d{3}|\\d\\d)"
            + "|(?:19|20)\\d\\d[01]\\d[0-3]\\d(?:T?[0-2]\\d[0-5]\\d[0-6]\\d)?|[0-3]\\d[0-3]\\d(?:19|20)\\d\\d)"
            + "(?:[-+]\\d\\d:\\d\\d)?(?!\\d|[-/.+]\\d)"
            + "|\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d{1,9})?)?(?: ?[-+]\\d\\d:?\\d\\d)?(?!\\d))");
    private static final Pattern WHOLE_TEXT = Pattern.compile(".+", Pattern.DOTALL);

    /** Digits as an account or telephone number has them in the middle of a sentence. */
    private static final Pattern DIGIT_RUN = Pattern.compile("\\p{Nd}[\\p{Nd} \\u00A0./,()A-Z-]*");

    /** A quote inside a value, as in James' car, is told from the closing one by what comes before the next. */
    private static final Pattern QUOTED =
            Pattern.compile("(?<![\\p{L}\\p{N}])'.*?'(?![\\p{L}\\p{N}])(?![^']*[^' (\\[]')|\"[^\"]*\"", Pattern.DOTALL);

    private static final Pattern NUMBER_FROM_DATA = Pattern.compile(
            "(?<!limit of |width is |found |line |UTF-|Base|\\p{Nd})\\p{Nd}[\\p{Nd}.,:T+-]*(?<![.,:T+-])");

    private Masking() {}

    /** One value, without its e-mail addresses and, if it has seven or more outside dates and times, its digits. */
    public static String value(String text) {
        return mask(text, WHOLE_TEXT);
    }

    /** The same for words that may hold several values. */
    static String sentence(String text) {
        return mask(
                QUOTED.matcher(text).replaceAll(quoted -> Matcher.quoteReplacement(value(quoted.group()))), DIGIT_RUN);
    }

    /** A reason without any value that it shows, whether quoted or a number. */
    public static String withoutValues(String reason) {
        return NUMBER_FROM_DATA.matcher(withoutQuoted(reason, quoted -> false)).replaceAll(HIDDEN);
    }

    /** @param isHarmless says which quoted texts may stay */
    public static String withoutQuoted(String reason, Predicate<String> isHarmless) {
        return QUOTED.matcher(reason)
                .replaceAll(quoted -> isHarmless.test(reason.substring(quoted.start() + 1, quoted.end() - 1))
                        ? Matcher.quoteReplacement(quoted.group())
                        : "'" + HIDDEN + "'");
    }

    private static String mask(String original, Pattern oneValue) {
        String text =
                original.indexOf('@') < 0 ? original : EMAIL.matcher(original).replaceAll(HIDDEN + "@" + HIDDEN);
        if (!identifies(text)) {
            return text;
        }
        String undated = DATE_OR_TIME.matcher(text).replaceAll(date -> "_".repeat(date.end() - date.start()));
        char[] masked = text.toCharArray();
        oneValue.matcher(undated)
                .results()
                .filter(value -> identifies(value.group()))
                .forEach(value -> {
                    for (int i = value.start(); i < value.end(); i++) {
                        masked[i] = Character.isDigit(undated.charAt(i)) ? '*' : masked[i];
                    }
                });
        return new String(masked);
    }

    /** Nothing but zeros is a pattern or a filler. */
    private static boolean identifies(String text) {
        int digits = 0;
        boolean onlyZeros = true;
        for (int i = 0; i < text.length(); i++) {
            if (Character.isDigit(text.charAt(i))) {
                digits++;
                onlyZeros &= text.charAt(i) == '0';
            }
        }
        return digits >= DIGITS_OF_AN_IDENTIFIER && !onlyZeros;
    }
}
