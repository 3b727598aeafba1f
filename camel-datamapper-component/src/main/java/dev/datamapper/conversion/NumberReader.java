package dev.datamapper.conversion;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Characters;
import dev.datamapper.value.LocaleConventions;
import dev.datamapper.value.Spelling;
import java.math.BigDecimal;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one file during one run, and remembers what they have shown about its decimal separator. */
final class NumberReader {
    static final String MIXTURE = "a point and a comma in one file";

    static final String POINT_IN = "a point in ";
    static final String COMMA_IN = "a comma in ";

    private static final int MAX_LONG_DIGITS = 18;

    /** A sign, a space and a currency. */
    private static final int MAX_SUFFIX = 6;

    private static final String SET_LOCALE = "set locale, such as en-US or de-DE, to say which";

    private final @Nullable LocaleConventions habits;
    private final Spelling spelling;
    private final char usualDecimal;
    private final Limits limits;

    /** The first number like {@code 1.234} that was read with a decimal point. */
    private @Nullable String doubtfulPoint;

    /** The first number like {@code 12,5} or {@code 1.234.567}, which shows that a point marks thousands here. */
    private @Nullable String decimalComma;

    /** Where the text stands, if that alone makes {@code 1.234} ambiguous. */
    private @Nullable String doubtfulPlace;

    private boolean hidesEvidence;

    NumberReader(Spelling spelling, Limits limits, boolean hidesEvidence) {
        this.hidesEvidence = hidesEvidence;
        this.habits = spelling.habits();
        this.doubtfulPlace = spelling.hasSemicolons() ? "in a file separated by semicolons" : null;
        this.usualDecimal = habits == null ? '.' : habits.decimal();
        this.limits = limits;
        this.spelling = spelling;
        this.decimalComma = spelling.evidence();
    }

    /** The number that the text spells, or null when it spells none. */
    @Nullable
    BigDecimal read(String text) {
        int length = text.length();
        if (length == 0 || length > MAX_LONG_DIGITS || length > limits.maxDigits()) {
            return readAnySpelling(text);
        }
        int start = text.charAt(0) == '-' ? 1 : 0;
        int decimalAt = -1;
        long digits = 0;
        for (int i = start; i < length; i++) {
            char c = text.charAt(i);
            if (Characters.isDigit(c)) {
                digits = digits * 10 + (c - '0');
            } else if (c == usualDecimal && decimalAt < 0 && i > start) {
                decimalAt = i;
            } else {
                return readAnySpelling(text);
            }
        }
        if (length == start) {
            return null;
        }
        int scale = decimalAt < 0 ? 0 : length - decimalAt - 1;
        if (scale == 3 && habits == null && decimalAt - start <= 3 && text.charAt(start) != '0') {
            noteDoubtfulPoint(text);
        }
        return BigDecimal.valueOf(start == 0 ? digits : -digits, scale);
    }

    /** Takes note of what a text shows about the decimal separator, though nothing may come to read it. */
    void notice(String text) {
        if (habits == null && decimalComma == null && showsDecimalComma(text)) {
            decimalComma = text;
            spelling.keepEvidence(text);
            refuseMixture(doubtfulPoint, text);
        }
    }

    @Nullable
    String doubtfulPlace() {
        return doubtfulPlace;
    }

    void doubtPoints(String place) {
        doubtfulPlace = place;
    }

    void hideEvidence() {
        hidesEvidence = true;
    }

    static boolean showsDecimalComma(String text) {
        NumberText number = mayShowDecimalComma(text) ? NumberText.scan(text) : null;
        return number != null && !number.isDoubtful() && (number.decimal() == ',' || number.grouping() == '.');
    }

    /** Whether the last separator is a comma, or the second of two points. */
    private static boolean mayShowDecimalComma(String text) {
        int at = text.length() - 1;
        for (int stop = Math.max(0, at - MAX_SUFFIX); at > stop && !Characters.isDigit(text.charAt(at)); ) {
            at--;
        }
        while (at >= 0 && Characters.isDigit(text.charAt(at))) {
            at--;
        }
        return at >= 0 && (text.charAt(at) == ',' || (at > 4 && text.charAt(at) == '.' && text.charAt(at - 4) == '.'));
    }

    private @Nullable BigDecimal readAnySpelling(String text) {
        NumberText number = NumberText.scan(text);
        if (number == null) {
            return null;
        }
        if (number.isDoubtful()) {
            return number.value(isDecimal(number.decimal(), text), limits);
        }
        if (habits != null) {
            if ((number.decimal() != NumberText.NONE && number.decimal() != usualDecimal)
                    || number.grouping() == usualDecimal) {
                throw habits.contradictedBy(text, "number");
            }
        } else if (number.decimal() == ',' || number.grouping() == '.') {
            decimalComma = decimalComma != null ? decimalComma : text;
            refuseMixture(doubtfulPoint, text);
        }
        return number.value(true, limits);
    }

    /** Settles whether the one separator of {@code 1,234} or {@code 1.234} starts decimals or marks thousands. */
    private boolean isDecimal(char separator, String text) {
        if (habits != null) {
            if (separator != usualDecimal && !habits.groupsWithOther()) {
                throw habits.contradictedBy(text, "number");
            }
            return separator == usualDecimal;
        }
        if (separator == ',') {
            throw ambiguous(text, ": its comma");
        }
        noteDoubtfulPoint(text);
        return true;
    }

    private void noteDoubtfulPoint(String text) {
        if (doubtfulPlace != null) {
            throw ambiguous(text, " " + doubtfulPlace + ": its point");
        }
        doubtfulPoint = doubtfulPoint != null ? doubtfulPoint : text;
        refuseMixture(text, decimalComma);
    }

    private void refuseMixture(@Nullable String point, @Nullable String comma) {
        if (point != null && comma != null) {
            String other = hidesEvidence ? "a decimal comma" : Wording.quote(comma);
            throw ambiguous(
                    hidesEvidence ? Masking.HIDDEN : point, " in a file that also has " + other + ": its point");
        }
    }

    void addEvidence(Set<String> evidence) {
        if (doubtfulPoint != null) {
            evidence.add(decimalComma != null ? MIXTURE : POINT_IN + spelling.name());
        } else if (decimalComma != null) {
            evidence.add(COMMA_IN + spelling.name());
        }
    }

    private static ValueException ambiguous(String text, String separator) {
        return ValueException.ofSource(
                Wording.quote(text) + " is ambiguous" + separator + " could mark decimals or thousands; " + SET_LOCALE);
    }
}
