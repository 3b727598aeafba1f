package dev.datamapper.format.edi;

import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How far a transaction has come in its structure. Depth 0 is the transaction itself. */
final class OpenLoops {
    static final String HIERARCHY = "HL";

    private static final class Open {
        final StructureEntry.Loop loop;
        int current;
        /** Its {@code HL01}, where an {@code HL} with a condition started it. */
        @Nullable
        String id;

        Open(StructureEntry.Loop loop) {
            this.loop = loop;
        }
    }

    private final List<Open> open = new ArrayList<>();
    private int found;

    OpenLoops(StructureEntry.Loop transaction) {
        open.add(new Open(transaction));
    }

    int depth() {
        return open.size() - 1;
    }

    StructureEntry.Loop loopAt(int depth) {
        return open.get(depth).loop;
    }

    /** The index of the place that was taken last. */
    int currentAt(int depth) {
        return open.get(depth).current;
    }

    /** The depth of the loop that has a place for the segment; -1 where none has. */
    int find(Segment segment) {
        for (int depth = depth(); depth >= 0; depth--) {
            List<StructureEntry> places = loopAt(depth).places();
            // A loop's first segment starts a new one, which is found one level out.
            for (found = Math.max(currentAt(depth), depth == 0 ? 0 : 1); found < places.size(); found++) {
                if (places.get(found).takes(segment)) {
                    return depth;
                }
            }
        }
        return -1;
    }

    /** Closes the loops within that depth, takes the place that was found, and opens it if it is a loop. */
    StructureEntry take(int depth, Segment segment) {
        while (depth() > depth) {
            open.remove(depth());
        }
        open.get(depth).current = found;
        StructureEntry place = loopAt(depth).places().get(found);
        if (place instanceof StructureEntry.Loop loop) {
            Open inner = new Open(loop);
            if (segment.tag().equals(HIERARCHY)
                    && loop.places().get(0) instanceof StructureEntry.OfSegment first
                    && first.condition() != null) {
                inner.id = segment.text(1);
            }
            open.add(inner);
        }
        return place;
    }

    /** The depth of the open {@code HL} loop with this id; 0 where there is none. */
    int depthOf(String id) {
        int depth = depth();
        while (depth > 0 && !id.equals(open.get(depth).id)) {
            depth--;
        }
        return depth;
    }

    /** For a loop that has just been opened. */
    void checkParent(Segment segment) {
        for (int depth = depth() - 1; open.get(depth()).id != null && depth > 0; depth--) {
            String id = open.get(depth).id;
            if (id != null) {
                if (!EnvelopeCheck.withoutPadding(id).equals(EnvelopeCheck.withoutPadding(segment.text(2)))) {
                    throw segment.fault("HL02 names " + Wording.quote(segment.text(2))
                            + " as its parent, but source.structure puts it in the loop "
                            + loopAt(depth).name() + ", whose HL01 is " + Wording.quote(id));
                }
                return;
            }
        }
    }

    SourceException noPlace(Segment segment) {
        String loops = open.stream().skip(1).map(each -> each.loop.name()).collect(Collectors.joining(" > "));
        StructureEntry latest = loopAt(depth()).places().get(currentAt(depth()));
        return segment.fault("source.structure has no place for it at or after " + latest.name()
                + (loops.isEmpty() ? ", where no loop is open" : ", in or after the open loops " + loops)
                + ": add it where the partner's guide has it");
    }
}
