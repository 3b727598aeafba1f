package dev.datamapper.format.xml;

import dev.datamapper.value.InlineMarkup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The texts and children of the open elements, in their order. Whether an element is running text may show only at its
 * end, so all leave a trail, at next to no cost, and few are made into {@link InlineMarkup}.
 */
final class MixedContentTracker {
    /** A child's slot, or below zero the complement of an index into {@link #details}. */
    private int[] entries = new int[0];

    private int size;
    private final List<Object> details = new ArrayList<>();
    private @Nullable Object latestDetail;

    /** Where the trail of an element starts that opens now. */
    int start() {
        return size;
    }

    void text(String text) {
        if (!text.isEmpty()) {
            addDetail(text);
        }
    }

    /** @param padded the child's text where trimming took something from it */
    void child(int slot, @Nullable String padded) {
        if (padded == null) {
            add(slot);
        } else {
            String core = padded.trim();
            int from = core.isEmpty() ? padded.length() : padded.indexOf(core);
            addDetail(new InlineMarkup.Inline(slot, padded.substring(0, from), padded.substring(from + core.length())));
        }
    }

    /** Whether two children are set apart by spaces on one line, as words are. */
    boolean hasSpacedChildren(int start) {
        for (int i = start + 1; i < size - 1; i++) {
            if (part(i) instanceof String gap && gap.indexOf('\n') < 0) {
                return true;
            }
        }
        return false;
    }

    List<Object> parts(int start) {
        List<Object> parts = new ArrayList<>(size - start);
        for (int i = start; i < size; i++) {
            parts.add(part(i));
        }
        return parts;
    }

    /** The order of the children alone. */
    List<Object> children(int start) {
        return parts(start).stream()
                .<Object>mapMulti((part, children) -> {
                    if (part instanceof InlineMarkup.Inline child) {
                        children.accept(new InlineMarkup.Inline(child.slot(), "", ""));
                    }
                })
                .toList();
    }

    void end(int start) {
        size = start;
        if (start == 0 && latestDetail != null) {
            details.clear();
            latestDetail = null;
        }
    }

    private Object part(int index) {
        return entries[index] < 0 ? details.get(~entries[index]) : new InlineMarkup.Inline(entries[index], "", "");
    }

    @SuppressWarnings("ReferenceEquality") // Indentation comes as one and the same text again and again.
    private void addDetail(Object detail) {
        if (detail != latestDetail) {
            details.add(detail);
            latestDetail = detail;
        }
        add(~(details.size() - 1));
    }

    private void add(int entry) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, size * 2 + 32);
        }
        entries[size++] = entry;
    }
}
