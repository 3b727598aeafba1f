package dev.datamapper.value;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How one file spells numbers and dates. Its name tells one file's text from another's, in any JVM. */
public final class Spelling {
    private static final String BODY = "body";
    private static final Spelling PLAIN = new Spelling(BODY, null, false, false);

    private final String name;
    private final @Nullable LocaleConventions habits;
    private final boolean marks;
    private final boolean semicolons;
    private final Spelling whole;
    private final Spelling cutOff;
    private volatile @Nullable String evidence;

    private Spelling(String name, @Nullable LocaleConventions habits, boolean marks, boolean semicolons) {
        this.name = name;
        this.habits = habits;
        this.marks = marks;
        this.semicolons = semicolons;
        this.whole = this;
        this.cutOff = new Spelling(this);
    }

    private Spelling(Spelling whole) {
        this.name = whole.name.concat(", cut off");
        this.habits = whole.habits;
        this.marks = whole.marks;
        this.semicolons = whole.semicolons;
        this.whole = whole;
        this.cutOff = this;
    }

    /** For the message's body. Without a locale its text stays plain, which keeps the common case quick. */
    public static Spelling ofSource(@Nullable Locale locale) {
        return locale == null ? PLAIN : apart(BODY, locale);
    }

    /** For text from anywhere else, which must not be judged by what the body's text shows. */
    public static Spelling apart(String name, @Nullable Locale locale) {
        return new Spelling(name, locale == null ? null : LocaleConventions.of(locale), true, false);
    }

    /** For a text that stands alone, such as a literal or a header. */
    public static Object markAlone(String text) {
        return hasDoubtfulSeparator(text) ? new SpeltText(text, apart("text ".concat(text), null)) : text;
    }

    /** The spelling of the same file, now known to be separated by semicolons: {@code 1.234} is ambiguous there. */
    public Spelling withSemicolons() {
        return new Spelling(name.concat(", with semicolons"), habits, true, true);
    }

    /** All that it says, as values from which {@link #ofValues} makes it again. */
    public List<@Nullable Object> toValues() {
        return Arrays.asList(whole.name, habits == null ? null : habits.tag(), marks, semicolons, isCutOff(), evidence);
    }

    public static Spelling ofValues(List<?> values) {
        Spelling whole = new Spelling(
                (String) values.get(0),
                values.get(1) instanceof String tag ? LocaleConventions.of(Locale.forLanguageTag(tag)) : null,
                (Boolean) values.get(2),
                (Boolean) values.get(3));
        Spelling spelling = (Boolean) values.get(4) ? whole.cutOff : whole;
        spelling.keepEvidence((String) values.get(5));
        return spelling;
    }

    public String name() {
        return name;
    }

    /** Marks the value of a fixed-width column in which its line ended: reading it as a number is an error. */
    public Object markCutOff(String text) {
        return new SpeltText(text, cutOff);
    }

    /** The text as a value: tied to this spelling where that could change how it, or a part of it, reads. */
    public Object mark(String text) {
        boolean matters = marks && (habits == null ? hasDoubtfulSeparator(text) : dependsOnLocale(text, habits));
        return matters ? new SpeltText(text, whole) : text;
    }

    public @Nullable LocaleConventions habits() {
        return habits;
    }

    public boolean hasLocale() {
        return habits != null;
    }

    public boolean hasSemicolons() {
        return semicolons;
    }

    /** A number with a decimal comma that the file holds, if one was {@linkplain #keepEvidence kept}. */
    public @Nullable String evidence() {
        return evidence;
    }

    /** For a lookup's file, which is read once and serves later runs too. */
    public void keepEvidence(@Nullable String decimalComma) {
        if (marks && decimalComma != null) {
            evidence = decimalComma;
        }
    }

    public boolean isCutOff() {
        return this != whole;
    }

    /** Whether the text is read like the plain strings of the body. */
    public boolean isPlain() {
        return !marks;
    }

    /** A comma before a digit, or a point before three. */
    private static boolean hasDoubtfulSeparator(String text) {
        for (int i = 0; i < text.length() - 1; i++) {
            char c = text.charAt(i);
            if ((c == ',' || c == '.') && Characters.digitsAt(text, i + 1) >= (c == ',' ? 1 : 3)) {
                return true;
            }
        }
        return false;
    }

    private static boolean dependsOnLocale(String text, LocaleConventions habits) {
        return hasDigitsAndSeparator(text) || habits.names().monthNamed(text) != CalendarNames.NO_MONTH;
    }

    private static boolean hasDigitsAndSeparator(String text) {
        boolean digit = false;
        boolean separator = false;
        for (int i = 0; i < text.length() && !(digit && separator); i++) {
            char c = text.charAt(i);
            digit |= Characters.isDigit(c);
            separator |= (c >= ',' && c <= '/') || Characters.isSpace(c);
        }
        return digit && separator;
    }
}
