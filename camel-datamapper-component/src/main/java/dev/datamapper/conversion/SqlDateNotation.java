package dev.datamapper.conversion;

import dev.datamapper.problem.Wording;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The patterns of SQL's {@code TO_DATE} and {@code TO_CHAR}. A name takes the letter case of its element. */
final class SqlDateNotation implements DatePattern.Notation {
    private static final Pattern TOKEN = Pattern.compile(
            "(?i)YYYY|YY|MONTH|MON|MM|DDD|DD|DAY|DY|HH24|HH12|HH|MI|SS|MS|US|AM|PM|\"[^\"]*+\"|.", Pattern.DOTALL);

    private final List<String> tokens;
    private final Set<String> elements;
    private final int firstYear;

    SqlDateNotation(String pattern, int firstYear) {
        this.tokens =
                TOKEN.matcher(pattern).results().map(match -> match.group()).toList();
        this.elements = tokens.stream().map(SqlDateNotation::upper).collect(Collectors.toSet());
        this.firstYear = firstYear;
        if (tokens.stream().noneMatch(token -> token.length() > 1 && Character.isLetter(token.charAt(0)))) {
            throw new IllegalArgumentException("it has no element such as YYYY, MM or DD; for a number, use format");
        }
        if (hasAny("HH", "HH12") && !hasAny("AM", "PM")) {
            throw new IllegalArgumentException("HH and HH12 count to 12 and need AM; HH24 counts to 24");
        }
        if (upper(pattern).matches("(?s).*HH(24|12)?:MM.*")) {
            throw new IllegalArgumentException("MM is the month; the minute is MI");
        }
    }

    @Override
    public void appendTo(DateTimeFormatterBuilder builder, Locale locale, boolean reading) {
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            // As in SQL, a number that separators set off may be read without its leading zero.
            int least = reading && isSeparator(i - 1) && isSeparator(i + 1) ? 1 : 2;
            switch (upper(token)) {
                case "YYYY" -> builder.appendValue(ChronoField.YEAR, 4);
                case "YY" -> builder.appendValueReduced(ChronoField.YEAR, 2, 2, firstYear);
                case "MM" -> appendNumber(builder, ChronoField.MONTH_OF_YEAR, least);
                case "DD" -> appendNumber(builder, ChronoField.DAY_OF_MONTH, least);
                case "DDD" -> builder.appendValue(ChronoField.DAY_OF_YEAR, 3);
                case "HH24" -> appendNumber(builder, ChronoField.HOUR_OF_DAY, least);
                case "HH12", "HH" -> appendNumber(builder, ChronoField.CLOCK_HOUR_OF_AMPM, least);
                case "MI" -> appendNumber(builder, ChronoField.MINUTE_OF_HOUR, least);
                case "SS" -> appendNumber(builder, ChronoField.SECOND_OF_MINUTE, least);
                case "MS" -> builder.appendValue(ChronoField.MILLI_OF_SECOND, 3);
                case "US" -> builder.appendValue(ChronoField.MICRO_OF_SECOND, 6);
                case "MONTH" -> appendName(builder, ChronoField.MONTH_OF_YEAR, "MMMM", token, locale);
                case "MON" -> appendName(builder, ChronoField.MONTH_OF_YEAR, "MMM", token, locale);
                case "DAY" -> appendName(builder, ChronoField.DAY_OF_WEEK, "EEEE", token, locale);
                case "DY" -> appendName(builder, ChronoField.DAY_OF_WEEK, "EEE", token, locale);
                case "AM", "PM" -> appendName(builder, ChronoField.AMPM_OF_DAY, "a", token, Locale.ENGLISH);
                default -> builder.appendLiteral(literal(token));
            }
        }
    }

    @Override
    public boolean has(ChronoField field) {
        return switch (field) {
            case DAY_OF_MONTH, DAY_OF_YEAR -> hasAny("DD", "DDD");
            case DAY_OF_WEEK -> hasAny("DAY", "DY");
            case HOUR_OF_DAY -> hasAny("HH24", "HH12", "HH", "MI", "SS", "MS", "US", "AM", "PM");
            default -> false;
        };
    }

    private boolean hasAny(String... wanted) {
        return Stream.of(wanted).anyMatch(elements::contains);
    }

    private boolean isSeparator(int index) {
        return index < 0
                || index == tokens.size()
                || !Character.isLetterOrDigit(tokens.get(index).charAt(0));
    }

    private static void appendNumber(DateTimeFormatterBuilder builder, ChronoField field, int leastDigits) {
        builder.appendValue(field, leastDigits, 2, SignStyle.NOT_NEGATIVE);
    }

    private static void appendName(
            DateTimeFormatterBuilder builder, ChronoField field, String javaPattern, String token, Locale locale) {
        DateTimeFormatter namer = DateTimeFormatter.ofPattern(javaPattern, locale);
        Map<Long, String> names = new HashMap<>();
        for (long value = field.range().getMinimum(); value <= field.range().getMaximum(); value++) {
            String name = namer.format(LocalDate.EPOCH.atStartOfDay().with(field, value));
            if (Character.isLowerCase(token.charAt(0))) {
                name = name.toLowerCase(locale);
            } else if (Character.isUpperCase(token.charAt(1))) {
                name = name.toUpperCase(locale);
            }
            names.put(value, name);
        }
        builder.appendText(field, names);
    }

    private static String literal(String token) {
        if (token.length() > 1 && token.startsWith("\"")) {
            return token.substring(1, token.length() - 1);
        }
        if (token.equals("\"") || (Character.isLetter(token.charAt(0)) && !token.equals("T") && !token.equals("Z"))) {
            throw new IllegalArgumentException(Wording.quote(token)
                    + " starts none of YYYY, YY, MM, MON, MONTH, DD, HH24, HH12, MI, SS, MS and AM;"
                    + " other text goes in double quotes");
        }
        return token;
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
