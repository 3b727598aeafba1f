package dev.datamapper.format.edi;

import dev.datamapper.conversion.Json;
import dev.datamapper.format.Input;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Drafts a structure in which each segment of a sample has a place. A sample cannot show where a loop starts unless the
 * loop repeats, so the commonest ones are known by their first segment.
 */
final class StructureDraft {
    private static final int MAX_PLACES = 500;
    private static final int MAX_PASSES = 30;
    private static final int PARTY = 9;

    /** @param rank a loop stands within those of a lower one */
    private record UsualLoop(String name, int rank) {}

    private static final Map<String, UsualLoop> USUAL_LOOPS = Map.ofEntries(
            Map.entry("INS", new UsualLoop("Member", 2)),
            Map.entry("ENT", new UsualLoop("Entity", 2)),
            Map.entry("AK2", new UsualLoop("Response", 2)),
            Map.entry("PO1", new UsualLoop("Line", 2)),
            Map.entry("POC", new UsualLoop("Line", 2)),
            Map.entry("IT1", new UsualLoop("Line", 2)),
            Map.entry("LIN", new UsualLoop("Line", 2)),
            Map.entry("CLM", new UsualLoop("Claim", 3)),
            Map.entry("CLP", new UsualLoop("Claim", 3)),
            Map.entry("RMR", new UsualLoop("Remittance", 3)),
            Map.entry("HD", new UsualLoop("Coverage", 4)),
            Map.entry("SVC", new UsualLoop("Service", 4)),
            Map.entry("LS", new UsualLoop("Reporting", 4)),
            Map.entry("LX", new UsualLoop("Detail", 5)),
            Map.entry("ADX", new UsualLoop("Adjustment", 6)),
            Map.entry("ALC", new UsualLoop("Charge", 6)),
            Map.entry("N1", new UsualLoop("Party", PARTY)),
            Map.entry("NAD", new UsualLoop("Party", PARTY)),
            Map.entry("NM1", new UsualLoop("Name", PARTY)));

    private static final Map<String, String> LEVELS = Map.of(
            "S",
            "Shipment",
            "O",
            "Order",
            "T",
            "Tare",
            "P",
            "Pack",
            "I",
            "Item",
            "20",
            "Source",
            "22",
            "Subscriber",
            "23",
            "Dependent");
    private static final Set<String> OF_A_PARTY = Set.of(
            "N2", "N3", "N4", "PER", "REF", "DMG", "PRV", "LUI", "HLH", "ICM", "EC", "RFF", "CTA", "COM", "FII", "LOC");
    private static final Set<String> SUMMARY = Set.of("CTT", "TDS", "PLB", "AK9", "UNS", "CNT");

    private final Standard standard;
    private final Input sample;
    private final @Nullable Charset encoding;
    private final StructureEntry.Loop transaction = new StructureEntry.Loop("", new ArrayList<>());
    private final Set<String> sets = new LinkedHashSet<>();
    /** The places that a segment has taken since their loop was opened. */
    private final Set<StructureEntry> passed = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Set<StructureEntry> moved = Collections.newSetFromMap(new IdentityHashMap<>());
    private int changes;

    StructureDraft(Standard standard, Input sample, @Nullable Charset encoding) {
        this.standard = standard;
        this.sample = sample;
        this.encoding = encoding;
    }

    /** The keys under {@code source}, for the first kind of transaction. Without a structure where none settles. */
    Map<String, String> options() throws IOException {
        boolean settled = false;
        // A new place may draw segments from where they stood, so the sample is read until nothing changes.
        for (int pass = 0; !settled && pass < MAX_PASSES && changes < MAX_PLACES; pass++) {
            int before = changes;
            readSample();
            settled = changes == before;
        }
        Map<String, String> options = new LinkedHashMap<>();
        if (sets.size() > 1) {
            options.put(EdiReadOptions.SET.key(), Json.write(firstSet()) + "  # the sample also holds other kinds");
        }
        if (settled && !transaction.places().isEmpty()) {
            options.put(
                    EdiReadOptions.STRUCTURE.key(),
                    "\n  # Drafted from the sample: compare it with the partner's guide." + block(transaction, "  "));
        }
        return options;
    }

    private static String block(StructureEntry.Loop outer, String indent) {
        StringBuilder lines = new StringBuilder();
        for (StructureEntry place : outer.places()) {
            lines.append('\n').append(indent).append("- ");
            if (!(place instanceof StructureEntry.Loop loop)) {
                lines.append(place.yaml());
            } else if (loop.places().stream().anyMatch(StructureEntry.Loop.class::isInstance)) {
                lines.append(loop.name()).append(':').append(block(loop, indent + "    "));
            } else {
                lines.append(loop.entry());
            }
        }
        return lines.toString();
    }

    private String firstSet() {
        return sets.iterator().next();
    }

    private void readSample() throws IOException {
        EnvelopeCheck envelopes = new EnvelopeCheck(standard);
        OpenLoops loops = null;
        try (SegmentParser parser = SegmentParser.open(standard, sample, encoding)) {
            for (Segment segment = parser.next(); segment != null; segment = parser.next()) {
                EnvelopeCheck.Part part = envelopes.accept(segment);
                if (part == EnvelopeCheck.Part.OPENS_TRANSACTION) {
                    String set = segment.text(standard.kind);
                    if (sets.size() < 2) {
                        sets.add(set);
                    }
                    passed.clear();
                    loops = set.equals(firstSet()) ? new OpenLoops(transaction) : null;
                } else if (part == EnvelopeCheck.Part.IN_TRANSACTION && loops != null && changes < MAX_PLACES) {
                    loops = place(segment, loops) ? loops : null;
                }
            }
        }
    }

    /** False where the open loops no longer hold, so that the rest of the transaction must wait for the next pass. */
    private boolean place(Segment segment, OpenLoops loops) {
        int depth = loops.find(segment);
        int home = homeOf(segment, loops);
        boolean isLevel = segment.tag().equals(OpenLoops.HIERARCHY);
        if (depth < 0 || (isLevel && depth < home)) {
            changes++;
            List<StructureEntry> places = loops.loopAt(home).places();
            int next = Math.min(places.size(), loops.currentAt(home) + 1);
            StructureEntry place = newPlace(segment);
            if (place instanceof StructureEntry.OfSegment) {
                if (moveBefore(segment, places, next) || foldIntoLoop(segment, places, next)) {
                    return false;
                }
                while (next < places.size() && places.get(next) instanceof StructureEntry.OfSegment) {
                    next++;
                }
            }
            places.add(next, place);
            depth = loops.find(segment);
        }
        if (isLevel && depth != home) {
            // No order of places gives this hierarchy.
            changes = MAX_PLACES;
            return false;
        }
        if (loops.take(depth, segment) instanceof StructureEntry.Loop loop) {
            loop.places().forEach(passed::remove);
        } else {
            passed.add(loops.loopAt(depth).places().get(loops.currentAt(depth)));
        }
        return true;
    }

    /** The depth of the loop that should get a new place for the segment. */
    private int homeOf(Segment segment, OpenLoops loops) {
        String tag = segment.tag();
        if (tag.equals(OpenLoops.HIERARCHY)) {
            return loops.depthOf(segment.text(2));
        } else if (SUMMARY.contains(tag)) {
            return 0;
        }
        UsualLoop own = usualLoop(tag);
        int closesFrom = own != null ? own.rank : tag.equals("LE") ? 5 : isOfParty(tag) ? PARTY + 1 : PARTY;
        for (int depth = 1; depth <= loops.depth(); depth++) {
            String first = loops.loopAt(depth).places().get(0).name();
            UsualLoop open = usualLoop(first);
            if (open != null ? open.rank >= closesFrom : own != null && !first.equals(OpenLoops.HIERARCHY)) {
                return depth - 1;
            }
        }
        return loops.depth();
    }

    private boolean isOfParty(String tag) {
        return OF_A_PARTY.contains(tag) || (tag.equals("AMT") && firstSet().equals("834"));
    }

    /** In a remittance advice, {@code LX} holds the claims; elsewhere it stands within them. */
    private @Nullable UsualLoop usualLoop(String tag) {
        return tag.equals("LX") && firstSet().equals("835") ? new UsualLoop("Batch", 2) : USUAL_LOOPS.get(tag);
    }

    /** A new place goes after the known ones, and moves ahead of one that then turns out to follow it. */
    private boolean moveBefore(Segment segment, List<StructureEntry> places, int end) {
        int index = places.indexOf(new StructureEntry.OfSegment(segment.tag()));
        if (index < 1 || index >= end - 1 || passed.contains(places.get(index))) {
            return false;
        }
        List<StructureEntry> between = places.subList(index, end);
        if (between.stream().anyMatch(StructureEntry.Loop.class::isInstance) || !moved.add(places.get(end - 1))) {
            return false;
        }
        Collections.rotate(between, 1);
        return true;
    }

    /** A segment that comes again after others shows a loop. */
    private static boolean foldIntoLoop(Segment segment, List<StructureEntry> places, int end) {
        for (int start = end - 1; start >= 0 && places.get(start) instanceof StructureEntry.OfSegment; start--) {
            if (places.get(start).takes(segment)) {
                List<StructureEntry> folded = places.subList(start, end);
                StructureEntry.Loop loop = new StructureEntry.Loop(segment.tag() + "Loop", new ArrayList<>(folded));
                folded.clear();
                places.add(start, loop);
                return true;
            }
        }
        return false;
    }

    private StructureEntry newPlace(Segment segment) {
        String tag = segment.tag();
        if (tag.equals(OpenLoops.HIERARCHY)) {
            String level = segment.text(3);
            PlaceCondition condition = new PlaceCondition.OneOf(new ElementName(tag, 3, 1), Set.of(level), Set.of());
            return loopOf(
                    LEVELS.getOrDefault(level, "Level" + level.replaceAll("\\W", "")),
                    new StructureEntry.OfSegment(tag, condition, "HL[HL03 = '" + level.replace("'", "''") + "']"));
        }
        UsualLoop usual = usualLoop(tag);
        return usual == null
                ? new StructureEntry.OfSegment(tag)
                : loopOf(usual.name, new StructureEntry.OfSegment(tag));
    }

    private static StructureEntry loopOf(String name, StructureEntry first) {
        return new StructureEntry.Loop(name, new ArrayList<>(List.of(first)));
    }
}
