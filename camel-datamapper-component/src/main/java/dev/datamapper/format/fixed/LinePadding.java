package dev.datamapper.format.fixed;

import dev.datamapper.format.table.CellTrimming;
import org.jspecify.annotations.Nullable;

/** Tells the spaces that a sender puts after every line from those of a text that was wrapped at them. */
final class LinePadding {
    private LinePadding() {}

    /**
     * How many spaces at the end of a wrapped line are no part of its text.
     *
     * @param last the line on which that text ends
     * @param before the line above the text, if there is one
     */
    static int of(String wrapped, String last, @Nullable String before) {
        int spaces = spacesAfter(wrapped);
        int added = Math.min(spacesAfter(last), spacesAfter(before == null ? last : before));
        if (added > 0 && wrapped.length() == last.length() && (before == null || before.length() >= last.length())) {
            // Where lines are filled to one width, a single space shows that the text itself has reached it.
            return spaces == 1 ? 0 : spaces;
        }
        return spaces >= added ? added : 0;
    }

    static int spacesAfter(String line) {
        int end = line.length();
        while (end > 0 && CellTrimming.isSpace(line.charAt(end - 1))) {
            end--;
        }
        return line.length() - end;
    }
}
