package dev.datamapper.conversion;

import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The patterns of {@code java.time}, with {@code YYYY} and {@code DD} taken as people mean them and slips refused. */
final class JavaDateNotation implements DatePattern.Notation {
    private static final Pattern TOKEN = Pattern.compile("(?:'[^']*+'?)++|p*+([A-Za-z])\\1*+|[^'A-Za-z]++|p++");
    private static final Pattern MONTH_IN_TIME = Pattern.compile("[Hhk]:MM");

    /** {@code java.time} itself fails on these, with a ClassCastException. */
    private static final Pattern PADDED_BEFORE_FIELD = Pattern.compile("p++([A-Za-z])\\1*+[A-Za-z]");

    private final List<String> tokens;
    private final String letters;
    private final int firstYear;

    JavaDateNotation(String pattern, int firstYear) {
        this.tokens =
                TOKEN.matcher(pattern).results().map(match -> match.group()).toList();
        this.letters = tokens.stream().filter(token -> !token.startsWith("'")).collect(Collectors.joining());
        this.firstYear = firstYear;
        refuse(hasAny("m") && !hasAny("HhKk"), "mm is the minute, and there is no hour; the month is MM");
        refuse(hasAny("hK") && !hasAny("aB"), "hh counts to 12 and needs a for AM or PM; HH counts to 24");
        refuse(MONTH_IN_TIME.matcher(letters).find(), "MM is the month; the minute is mm");
        refuse(
                PADDED_BEFORE_FIELD.matcher(pattern.replaceAll("'[^']*+'", " ")).find(),
                "a field padded with p needs a separator after it");
        refuse(hasAny("S") && !hasAny("s"), "SS is a fraction of a second; the second is ss");
    }

    private JavaDateNotation(JavaDateNotation whole, int tokenCount) {
        this.tokens = whole.tokens.subList(0, tokenCount);
        this.letters = whole.letters;
        this.firstYear = whole.firstYear;
    }

    @Override
    public DatePattern.@Nullable Notation upToZoneName() {
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).matches("z+|v+")) {
                return new JavaDateNotation(this, i);
            }
        }
        return null;
    }

    @Override
    public void appendTo(DateTimeFormatterBuilder builder, Locale locale, boolean reading) {
        for (String token : tokens) {
            char letter = token.charAt(0);
            boolean year = letter == 'u' || (letter == 'y' && !hasAny("G")) || (letter == 'Y' && !hasAny("w"));
            if (year && token.length() == 2) {
                builder.appendValueReduced(ChronoField.YEAR, 2, 2, firstYear);
            } else if (year) {
                builder.appendValue(ChronoField.YEAR, Math.max(4, token.length()));
            } else {
                builder.appendPattern(letter == 'D' && token.length() < 3 ? "d".repeat(token.length()) : token);
            }
        }
    }

    @Override
    public boolean has(ChronoField field) {
        return switch (field) {
            case DAY_OF_MONTH, DAY_OF_YEAR -> hasAny("dDg");
            case DAY_OF_WEEK -> hasAny("EecwWQq");
            case HOUR_OF_DAY -> hasAny("HhKkaBsAnN");
            case OFFSET_SECONDS -> hasAny("VvzOXxZ");
            default -> false;
        };
    }

    private boolean hasAny(String wanted) {
        return wanted.chars().anyMatch(letter -> letters.indexOf(letter) >= 0);
    }

    private static void refuse(boolean slip, String reason) {
        if (slip) {
            throw new IllegalArgumentException(reason);
        }
    }
}
