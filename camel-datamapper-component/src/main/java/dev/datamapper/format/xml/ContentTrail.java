package dev.datamapper.format.xml;

import dev.datamapper.value.Markup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The texts and children of the open elements, in their order. Whether an element is running text may show only at its
 * end, so all leave a trail, at next to no cost, and few are made into {@link Markup}.
 */
final class ContentTrail {
    private Object[] entries = new Object[0];
    private int size;
    private String latestText = "";

    /** Where the trail of an element starts that opens now. */
    int start() {
        return size;
    }

    void text(String text) {
        if (!text.isEmpty()) {
            // Indentation is the same again and again, and need be held only once.
            latestText = text.equals(latestText) ? latestText : text;
            add(latestText);
        }
    }

    /** @param padded the child's text where trimming took something from it, else empty */
    void child(int slot, String padded) {
        if (padded.isEmpty()) {
            add(slot);
        } else {
            String core = padded.trim();
            int from = core.isEmpty() ? padded.length() : padded.indexOf(core);
            add(new Markup.Inline(slot, padded.substring(0, from), padded.substring(from + core.length())));
        }
    }

    /** Whether two children are set apart by spaces on one line, as words are. */
    boolean hasSpacedChildren(int start) {
        for (int i = start + 1; i < size - 1; i++) {
            if (entries[i] instanceof String gap && gap.indexOf('\n') < 0) {
                return true;
            }
        }
        return false;
    }

    List<Object> parts(int start) {
        List<Object> parts = new ArrayList<>(size - start);
        for (int i = start; i < size; i++) {
            parts.add(entries[i] instanceof Integer slot ? new Markup.Inline(slot, "", "") : entries[i]);
        }
        return parts;
    }

    /** The order of the children alone. */
    List<Object> children(int start) {
        return parts(start).stream()
                .<Object>mapMulti((part, children) -> {
                    if (part instanceof Markup.Inline child) {
                        children.accept(new Markup.Inline(child.slot(), "", ""));
                    }
                })
                .toList();
    }

    void end(int start) {
        size = start;
    }

    private void add(Object entry) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, size * 2 + 32);
        }
        entries[size++] = entry;
    }
}
