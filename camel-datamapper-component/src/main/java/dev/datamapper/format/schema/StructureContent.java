package dev.datamapper.format.schema;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.schema.Structure.Child;
import dev.datamapper.value.FieldName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A {@link Structure}, worked out.
 *
 * @param rivals for a member of a choice, the members of its other branches: their order says nothing
 * @param most how many child elements an XSD allows
 */
record StructureContent(
        List<Child> children,
        Openness openness,
        ValueType type,
        boolean ordered,
        Map<FieldName, Set<FieldName>> rivals,
        OccurrenceCounts.Most most) {
    static final StructureContent UNKNOWN = new StructureContent(List.of(), Openness.ANY_NAME, ValueType.UNKNOWN);

    /** Which names may occur besides those of the children, from fewest to most. */
    enum Openness {
        CLOSED,
        ANY_ATTRIBUTE,
        ANY_NAME
    }

    /** Children in no particular order. */
    StructureContent(List<Child> children, Openness openness, ValueType type) {
        this(children, openness, type, false, Map.of(), OccurrenceCounts.Most.ANY);
    }

    /** A plain value. */
    static StructureContent of(ValueType type) {
        return new StructureContent(List.of(), Openness.CLOSED, type);
    }

    /** The type of a place that a schema lets hold values of both types. */
    static ValueType either(ValueType one, ValueType other) {
        return one.commonWith(other, ValueType.UNKNOWN);
    }

    /** What a sample shows. A place that is always empty there may hold anything in another file. */
    static StructureContent of(SampleTree place) {
        List<Child> children = new ArrayList<>();
        for (SampleTree child : place.children()) {
            Structure structure = new Structure(() -> of(child));
            place.keysOf(child).forEach(key -> children.add(new Child(key, false, child.repeats(), structure)));
        }
        boolean hasValues = place.type() != ValueType.UNKNOWN;
        if (hasValues && !children.isEmpty()) {
            children.add(new Child(
                    FieldName.read(FieldName.TEXT),
                    false,
                    false,
                    of(place.type()).structure()));
        }
        return new StructureContent(
                children,
                (hasValues || place.holdsObjects()) && !place.lacksNames() ? Openness.CLOSED : Openness.ANY_NAME,
                !hasValues && place.holdsObjects() ? ValueType.OBJECT : place.type());
    }

    /** A child is required only if every alternative requires it. */
    static StructureContent anyOf(List<StructureContent> alternatives) {
        return new StructureContent(
                merge(
                        alternatives,
                        namesakes -> new Child(
                                namesakes.get(0).key(),
                                namesakes.size() == alternatives.size()
                                        && namesakes.stream().allMatch(Child::required),
                                namesakes.stream().anyMatch(Child::repeats),
                                Structure.anyOf(structuresOf(namesakes)))),
                widest(alternatives),
                alternatives.stream()
                        .map(StructureContent::type)
                        .reduce(StructureContent::either)
                        .orElse(ValueType.UNKNOWN));
    }

    /** The parts that describe no children take nothing away from those that do. */
    static StructureContent allOf(List<StructureContent> parts) {
        List<StructureContent> naming = parts.stream()
                .filter(part -> part.openness == Openness.CLOSED
                        || part.children.stream().anyMatch(StructureContent::isDescribed))
                .toList();
        return new StructureContent(
                merge(
                        parts,
                        namesakes -> new Child(
                                namesakes.get(0).key(),
                                namesakes.stream().anyMatch(Child::required),
                                namesakes.stream().anyMatch(Child::repeats),
                                Structure.allOf(structuresOf(namesakes)))),
                widest(naming),
                parts.stream()
                        .map(StructureContent::type)
                        .filter(type -> type != ValueType.UNKNOWN)
                        .findFirst()
                        .orElse(ValueType.UNKNOWN));
    }

    /** The same children, none of them required. */
    StructureContent optional() {
        return anyOf(List.of(this, of(type)));
    }

    Structure structure() {
        return new Structure(() -> this);
    }

    private static boolean isDescribed(Child child) {
        return child.structure() != Structure.UNKNOWN;
    }

    private static List<Child> merge(List<StructureContent> contents, Function<List<Child>, Child> merger) {
        Map<FieldName, List<Child>> byKey = contents.stream()
                .flatMap(content -> content.children.stream())
                .collect(Collectors.groupingBy(Child::key, LinkedHashMap::new, Collectors.toList()));
        return byKey.values().stream().map(merger).toList();
    }

    private static List<Structure> structuresOf(List<Child> children) {
        return children.stream().map(Child::structure).distinct().toList();
    }

    private static Openness widest(List<StructureContent> contents) {
        return contents.stream()
                .map(StructureContent::openness)
                .max(Comparator.naturalOrder())
                .orElse(Openness.ANY_NAME);
    }
}
