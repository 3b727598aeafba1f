package dev.datamapper.format.schema;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.schema.OccurrenceCounts.Most;
import dev.datamapper.format.schema.Structure.Child;
import dev.datamapper.value.FieldName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The child elements that a part of an XSD's content model allows.
 *
 * @param wildcard whether it allows elements of any name too
 * @param rivals as in {@link StructureContent}
 */
record XsdElements(
        List<Child> children, boolean wildcard, boolean ordered, Map<FieldName, Set<FieldName>> rivals, Most most) {
    static final XsdElements NONE = new XsdElements(List.of(), false, true, Map.of(), Most.NONE);
    static final XsdElements ANY = new XsdElements(List.of(), true, true, Map.of(), Most.ANY);

    static XsdElements one(FieldName key, Structure structure) {
        return new XsdElements(
                List.of(new Child(key, true, false, structure)), false, true, Map.of(), Most.one(key.local()));
    }

    /** One part after another. A name that is in two of them repeats. */
    static XsdElements sequence(List<XsdElements> parts) {
        Map<FieldName, Long> counts = parts.stream()
                .flatMap(XsdElements::keys)
                .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
        List<Child> children = StructureContent.allOf(contentsOf(parts)).children().stream()
                .map(child -> counts.getOrDefault(child.key(), 0L) > 1 ? occurring(child, false, true) : child)
                .toList();
        return combine(
                parts, children, counts.values().stream().allMatch(count -> count == 1), rivalsOf(parts), Most::then);
    }

    static XsdElements choice(List<XsdElements> branches) {
        Map<FieldName, Set<FieldName>> rivals = rivalsOf(branches);
        List<Child> children = StructureContent.anyOf(contentsOf(branches)).children();
        for (XsdElements branch : branches) {
            Set<FieldName> own = branch.keys().collect(Collectors.toSet());
            for (FieldName key : own) {
                Set<FieldName> others = rivals.computeIfAbsent(key, member -> new HashSet<>());
                children.stream()
                        .map(Child::key)
                        .filter(other -> !own.contains(other))
                        .forEach(others::add);
            }
        }
        // Branches that share a name may each have an order of their own.
        boolean disjoint = branches.stream().flatMap(XsdElements::keys).count() == children.size();
        return combine(branches, children, disjoint, rivals, Most::or);
    }

    XsdElements inAnyOrder() {
        return new XsdElements(children, wildcard, false, rivals, most);
    }

    XsdElements occurring(long min, long max) {
        if (max == 0) {
            return NONE;
        }
        return new XsdElements(
                children.stream()
                        .map(child -> occurring(child, min == 0, max > 1))
                        .toList(),
                wildcard,
                ordered && (max == 1 || children.size() == 1),
                rivals,
                most.times(max));
    }

    private static Child occurring(Child child, boolean optional, boolean repeated) {
        return new Child(child.key(), child.required() && !optional, child.repeats() || repeated, child.structure());
    }

    private Stream<FieldName> keys() {
        return children.stream().map(Child::key);
    }

    private static XsdElements combine(
            List<XsdElements> parts,
            List<Child> children,
            boolean keepsOrder,
            Map<FieldName, Set<FieldName>> rivals,
            BinaryOperator<Most> together) {
        return new XsdElements(
                children,
                parts.stream().anyMatch(XsdElements::wildcard),
                keepsOrder && parts.stream().allMatch(XsdElements::ordered),
                rivals,
                parts.stream().map(XsdElements::most).reduce(Most.NONE, together));
    }

    private static List<StructureContent> contentsOf(List<XsdElements> parts) {
        return parts.stream()
                .map(part -> new StructureContent(part.children, StructureContent.Openness.CLOSED, ValueType.OBJECT))
                .toList();
    }

    private static Map<FieldName, Set<FieldName>> rivalsOf(List<XsdElements> parts) {
        Map<FieldName, Set<FieldName>> rivals = new HashMap<>();
        parts.forEach(part -> part.rivals.forEach((key, others) ->
                rivals.computeIfAbsent(key, member -> new HashSet<>()).addAll(others)));
        return rivals;
    }
}
