package dev.datamapper.format.edi;

import java.util.Map;
import java.util.Set;

/** Tells an X12 text that holds the component separator, such as {@code 10:30}, from a composite. */
final class PlainElements {
    /** The common segments of names, addresses, notes, dates and item numbers. They have no composite. */
    private static final Set<String> SEGMENTS = Set.of(
            "N1", "N2", "N3", "N4", "NM1", "PER", "G61", "MSG", "MTX", "NTE", "PID", "G69", "L5", "L11", "DTM", "DTP",
            "G62", "BEG", "BAK", "BCH", "BGN", "BHT", "BIG", "BSN", "PRF", "TRN", "TD5", "MAN", "SAC", "LIN", "PO1",
            "IT1");

    /** In these, only the elements after so many may be composites. */
    private static final Map<String, Integer> LEADING = Map.of("REF", 3, "N9", 6, "K3", 2);

    private PlainElements() {}

    /** Elsewhere, the text must show it: a composite starts with a code, and has no space beside its separator. */
    static boolean isPlain(Segment segment, int element) {
        if (SEGMENTS.contains(segment.tag()) || element <= LEADING.getOrDefault(segment.tag(), 0)) {
            return true;
        }
        String second = segment.text(element, 2);
        return segment.text(element).strip().contains(" ")
                || (second.startsWith(" ") && !second.isBlank())
                || second.startsWith("//");
    }
}
