package dev.datamapper.value;

import org.jspecify.annotations.Nullable;

/** Text that must be read as a number or date by the spelling of the file that it came from. */
public record SpeltText(String text, Spelling spelling) implements RichText {
    /** Text that an operation made from a value, tied to that value's spelling if it has one. */
    public static Object like(String result, @Nullable Object source) {
        if (!(Values.plain(source) instanceof SpeltText spelt)) {
            return result;
        }
        Spelling spelling = spelt.spelling;
        boolean endsAtCut = spelling.isCutOff()
                && !result.isEmpty()
                && (spelt.text.endsWith(result) || !spelt.text.contains(result));
        return endsAtCut ? spelling.markCutOff(result) : spelling.mark(result);
    }

    @Override
    public String toString() {
        return text;
    }
}
