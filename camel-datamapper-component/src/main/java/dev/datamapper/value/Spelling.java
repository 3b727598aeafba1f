package dev.datamapper.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How one file, during one run, spells numbers and dates. */
public final class Spelling {
    private final @Nullable Locale locale;
    private final boolean marks;

    private Spelling(@Nullable Locale locale, boolean marks) {
        this.locale = locale;
        this.marks = marks;
    }

    /** For the message's body. Without a locale its text stays plain, which keeps the common case quick. */
    public static Spelling ofSource(@Nullable Locale locale) {
        return new Spelling(locale, locale != null);
    }

    /** For text from anywhere else, which must not be judged by what the body's text shows. */
    public static Spelling apart(@Nullable Locale locale) {
        return new Spelling(locale, true);
    }

    /** The spelling of the same file, now known to be separated by semicolons: {@code 1.234} is ambiguous there. */
    public Spelling withSemicolons() {
        return new Spelling(locale, true);
    }

    /** Marks the value of a fixed-width column in which its line ended: reading it as a number is an error. */
    public Object markCutOff(String text) {
        return new SpeltText(text, this);
    }

    /** The text as a value: tied to this spelling where that could change how it reads. */
    public Object mark(String text) {
        return marks ? new SpeltText(text, this) : text;
    }
}
