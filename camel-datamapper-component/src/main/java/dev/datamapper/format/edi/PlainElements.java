package dev.datamapper.format.edi;

import java.util.Map;
import java.util.Set;

/** Tells an X12 text that holds the component separator, such as {@code 10:30}, from a composite. */
final class PlainElements {
    /** Common segments that have no composite. */
    private static final Set<String> SEGMENTS = Set.of(
            ("N1 N2 N3 N4 NM1 PER G61 MSG MTX NTE PID G69 L5 L11 DTM DTP G62 BEG BAK BCH BGN BHT BIG BSN PRF TRN TD1 TD3 TD4"
                            + " TD5 MAN SAC LIN PO1 PO4 IT1 SN1 ACK SCH FOB ITD PKG CAD CUR AMT BPR ENT RMR ADX CAS SBR HD IDC COB LUI")
                    .split(" "));

    /** Of other common segments, the elements that may be composites. */
    private static final Map<String, Set<Integer>> COMPOSITES = Map.ofEntries(
            Map.entry("REF", Set.of(4)),
            Map.entry("N9", Set.of(7)),
            Map.entry("K3", Set.of(3)),
            Map.entry("QTY", Set.of(3)),
            Map.entry("MEA", Set.of(4)),
            Map.entry("CTP", Set.of(5)),
            Map.entry("POC", Set.of(5)),
            Map.entry("SLN", Set.of(5)),
            Map.entry("INS", Set.of(6)),
            Map.entry("DMG", Set.of(5)),
            Map.entry("CLM", Set.of(5, 11)),
            Map.entry("CLP", Set.of(11)));

    private PlainElements() {}

    /** Elsewhere, the text must show it: a composite starts with a code, and has no space beside its separator. */
    static boolean isPlain(Segment segment, int element) {
        Set<Integer> composites = COMPOSITES.get(segment.tag());
        if (composites == null ? SEGMENTS.contains(segment.tag()) : !composites.contains(element)) {
            return true;
        }
        String second = segment.text(element, 2);
        return segment.text(element).strip().contains(" ")
                || (second.startsWith(" ") && !second.isBlank())
                || second.startsWith("//");
    }
}
