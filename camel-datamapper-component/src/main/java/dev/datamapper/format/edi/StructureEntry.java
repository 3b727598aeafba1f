package dev.datamapper.format.edi;

import dev.datamapper.conversion.Json;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One entry of {@code source.structure}. */
sealed interface StructureEntry {
    /** Whether this segment can take the place, or start the loop. */
    boolean takes(Segment segment);

    /** As a path reads it. */
    String name();

    /** As {@code structure} spells it, in flow style. */
    String yaml();

    /** @param written the tag and its condition, as in the mapping */
    record OfSegment(String name, @Nullable PlaceCondition condition, String written) implements StructureEntry {
        OfSegment(String tag) {
            this(tag, null, tag);
        }

        @Override
        public boolean takes(Segment segment) {
            return name.equals(segment.tag()) && (condition == null || condition.holds(segment));
        }

        @Override
        public String yaml() {
            return condition == null ? name : Json.write(written);
        }
    }

    /** @param places the first is a segment, except in the loop that stands for a whole transaction */
    record Loop(String name, List<StructureEntry> places) implements StructureEntry {
        @Override
        public boolean takes(Segment segment) {
            return places.get(0).takes(segment);
        }

        @Override
        public String yaml() {
            return "{" + entry() + "}";
        }

        String entry() {
            return (name.matches("\\w+") ? name : Json.write(name)) + ": " + listed();
        }

        String listed() {
            return places.stream().map(StructureEntry::yaml).collect(Collectors.joining(", ", "[", "]"));
        }
    }
}
