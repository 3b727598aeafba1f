package dev.datamapper.tooling;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import java.util.List;

/**
 * A field of a record or document, with those below it. As in a path, a list stands for its elements.
 *
 * @param name {@code ''} at the top; an XML attribute's starts with {@code @}
 * @param type of its plain values, as a mapping spells it, or {@code mixed}; {@code ''} when none is known
 * @param required whether a schema demands it
 * @param samples a few different values, cut short and on one line
 */
public record FieldTree(
        String name, String type, boolean repeats, boolean required, List<String> samples, List<FieldTree> children) {
    static FieldTree of(SampleTree place) {
        ValueType type = place.type();
        return new FieldTree(
                place.name(),
                type == ValueType.UNKNOWN ? "" : type.toString(),
                place.repeats(),
                place.isRequired(),
                List.copyOf(place.samples()),
                place.children().stream().map(FieldTree::of).toList());
    }
}
