package dev.datamapper.value;

/**
 * Text that {@code format} or {@code width} made.
 *
 * @param behind the rounded number or the date, which arithmetic, ordering and totals use
 */
public record FormattedText(String text, Object behind) implements RichText {
    /** What a pattern makes of blank text. */
    public static final FormattedText BLANK = new FormattedText("", "");

    @Override
    public String toString() {
        return text;
    }
}
