package dev.datamapper.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How one file spells numbers and dates. Its identity tells one file's text from another's. */
public final class Spelling {
    private final @Nullable LocaleHabits habits;
    private final boolean marks;
    private final boolean semicolons;
    private final Spelling whole;
    private final Spelling cutOff;
    private volatile @Nullable String evidence;

    private Spelling(@Nullable LocaleHabits habits, boolean marks, boolean semicolons) {
        this.habits = habits;
        this.marks = marks;
        this.semicolons = semicolons;
        this.whole = this;
        this.cutOff = new Spelling(this);
    }

    private Spelling(Spelling whole) {
        this.habits = whole.habits;
        this.marks = whole.marks;
        this.semicolons = whole.semicolons;
        this.whole = whole;
        this.cutOff = this;
    }

    /** For the message's body. Without a locale its text stays plain, which keeps the common case quick. */
    public static Spelling ofSource(@Nullable Locale locale) {
        return locale == null ? new Spelling(null, false, false) : apart(locale);
    }

    /** For text from anywhere else, which must not be judged by what the body's text shows. */
    public static Spelling apart(@Nullable Locale locale) {
        return new Spelling(locale == null ? null : LocaleHabits.of(locale), true, false);
    }

    /** The spelling of the same file, now known to be separated by semicolons: {@code 1.234} is ambiguous there. */
    public Spelling withSemicolons() {
        return new Spelling(habits, true, true);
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

    public @Nullable LocaleHabits habits() {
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

    private static boolean dependsOnLocale(String text, LocaleHabits habits) {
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
