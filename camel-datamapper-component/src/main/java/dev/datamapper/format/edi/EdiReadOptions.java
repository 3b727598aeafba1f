package dev.datamapper.format.edi;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How transactions are read.
 *
 * @param structure without places where segments are not nested
 * @param sets the kinds of transaction to read; none for all
 */
record EdiReadOptions(StructureEntry.Loop structure, List<String> sets) {
    static final EdiReadOptions DEFAULT = new EdiReadOptions(new StructureEntry.Loop("", List.of()), List.of());

    static final FormatOption STRUCTURE = new FormatOption(
            "structure", "The segments and loops of a transaction, in the order of the partner's guide.", """
            {"$ref": "#/definitions/places", "definitions": {"places": {"type": "array", "items": {"anyOf": [
              {"type": "string"}, {"type": "object", "additionalProperties": {"$ref": "#/definitions/places"}}]}}}}""");

    static final FormatOption SET = new FormatOption(
            "set", "Reads only these kinds of transaction, such as 850 or ORDERS, and counts the others.", """
            {"type": ["string", "integer", "array"], "items": {"type": ["string", "integer"]}}""");

    static EdiReadOptions of(ReadOptions options) {
        return options.values().get(EdiReadOptions.class, DEFAULT);
    }

    static EdiReadOptions read(FormatSection source) {
        NodeReader reader = source.reader();
        List<StructureEntry> places = places(source.keys().items(STRUCTURE.key()), reader).stream()
                .filter(place -> place instanceof StructureEntry.Loop
                        || Arrays.stream(Standard.values()).noneMatch(standard -> standard.isEnvelope(place.name())))
                .toList();
        List<String> sets = source.keys().items(SET.key()).stream()
                .flatMap(item -> reader.text(item).stream())
                .toList();
        return new EdiReadOptions(new StructureEntry.Loop("", places), sets);
    }

    boolean reads(String set) {
        return sets.isEmpty() || sets.stream().anyMatch(set.strip()::equalsIgnoreCase);
    }

    private static List<StructureEntry> places(List<Node> items, NodeReader reader) {
        List<StructureEntry> places = new ArrayList<>();
        for (Node item : items) {
            if (item instanceof Node.Table) {
                reader.entries(item).forEach(entry -> loop(entry, reader).ifPresent(places::add));
            } else {
                segment(item, reader).ifPresent(places::add);
            }
        }
        return List.copyOf(places);
    }

    private static Optional<StructureEntry> loop(Node.Entry entry, NodeReader reader) {
        List<Node> items = reader.items(entry.value());
        if (items.isEmpty() || items.get(0) instanceof Node.Table) {
            return reader.refuse(entry.key(), "a loop lists first the segment that starts it, as in Party: [N1, N3]");
        }
        List<StructureEntry> places = places(items, reader);
        return places.isEmpty()
                ? Optional.empty()
                : Optional.of(new StructureEntry.Loop(entry.key().text(), places));
    }

    private static Optional<StructureEntry> segment(Node item, NodeReader reader) {
        Syntax syntax = reader.expression(item);
        if (syntax instanceof Syntax.Invalid) {
            return Optional.empty();
        }
        if (item instanceof Node.Scalar written
                && syntax instanceof Syntax.Path path
                && path.leadingNames().size() == 1) {
            String tag = path.leadingNames().get(0).name().toUpperCase(Locale.ROOT);
            List<PathSegment> steps = path.segments();
            boolean isTag = ElementName.TAG.matcher(tag).matches();
            if (isTag && steps.size() == 1) {
                return Optional.of(new StructureEntry.OfSegment(tag));
            } else if (isTag && steps.size() == 2 && steps.get(1) instanceof PathSegment.Filter filter) {
                return PlaceCondition.of(filter.condition(), tag)
                        .<StructureEntry>map(condition -> new StructureEntry.OfSegment(tag, condition, written.text()))
                        .or(() -> reader.refuse(
                                item,
                                "a place's condition compares elements of its own segment with fixed values, by =, !=,"
                                        + " in or is null, as in " + tag + "[" + tag + "01 = 'A']"));
            }
        }
        return reader.refuse(
                item, "expected a segment's tag, as in REF or \"HL[HL03 = 'O']\", or a loop, as in Party: [N1, N3]");
    }
}
