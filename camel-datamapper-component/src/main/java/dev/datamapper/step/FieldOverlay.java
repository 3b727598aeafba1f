package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts new fields onto an object: each in place of the field that its name matches, or else at the end. */
final class FieldOverlay {
    /**
     * Where the new fields go, for one shape of theirs and one of the object.
     *
     * @param slots the slot in the new shape, for each new field
     * @param namesakes the further slots that a new field replaces: XML elements of its name in other namespaces
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Placement(Shape shape, int[] slots, int[] namesakes) {}

    private static final Shape TEXT_ONLY = new Shape(List.of(FieldName.read(FieldName.TEXT)), true);

    private final Map<String, PathName> names;
    private final Map<String, FieldOverlay> nested;
    private final ShapeCache<ShapeCache<Placement>> placements =
            new ShapeCache<>(fields -> new ShapeCache<>(base -> place(base, fields)));

    /**
     * @param names how the mapping spells the new fields
     * @param nested the new fields that change an object rather than replace it
     */
    FieldOverlay(Map<String, PathName> names, Map<String, FieldOverlay> nested) {
        this.names = names;
        this.nested = nested;
    }

    private static PathName nameOf(FieldDefinition field, Map<String, String> namespaces) {
        return new PathSegment.Member(field.position(), field.name(), field.exact()).resolve(namespaces);
    }

    static FieldOverlay of(List<FieldDefinition> definitions, Map<String, String> namespaces) {
        Map<String, PathName> names = new HashMap<>();
        Map<String, FieldOverlay> nested = new HashMap<>();
        for (FieldDefinition field : definitions) {
            names.put(field.name(), nameOf(field, namespaces));
            if (field.origin() instanceof FieldOrigin.Fields object && object.implied()) {
                nested.put(field.name(), of(object.fields(), namespaces));
            }
        }
        return new FieldOverlay(names, nested);
    }

    /** What is known of a record once the fields are laid over it. */
    static Outline outline(
            Outline base, Outline.Made fields, List<FieldDefinition> definitions, Map<String, String> namespaces) {
        Outline.Made result = Outline.Made.from(base);
        for (MadeField field : fields.fields()) {
            Optional<FieldDefinition> definition = definitions.stream()
                    .filter(other -> other.name().equals(field.name()))
                    .findFirst();
            Outline replaced = base.member(
                    definition.map(own -> nameOf(own, namespaces)).orElse(PathName.of(field.name())),
                    PathUsage.SILENT,
                    field.position());
            if (replaced != null
                    && definition.isPresent()
                    && definition.get().origin() instanceof FieldOrigin.Fields object
                    && object.implied()) {
                result = result.replacing(field.holding(
                        outline(replaced, Outline.Made.from(field.outline()), object.fields(), namespaces), false));
            } else {
                result = result.replacing(field);
            }
        }
        if (fields.rest() == null) {
            return result;
        }
        // A spread may replace any field, or bring any name.
        result.readWhole();
        return new Outline.Made(result.fields(), Outline.computed(), List.of());
    }

    /** The value as an object that can take fields. */
    static Struct object(@Nullable Object value) {
        if (value instanceof Struct object) {
            return object;
        }
        if (!Values.isEmpty(value)) {
            throw new ValueException("fields can be added only to an object, not to " + Values.describe(value));
        }
        return Struct.EMPTY;
    }

    Placement placement(Shape base, Shape fields) {
        return placements.get(fields).get(base);
    }

    Struct apply(@Nullable Object value, Struct fields) {
        Struct base = object(value);
        Placement placement = placement(base.shape(), fields.shape());
        @Nullable Object[] slots = base.copySlots(placement.shape().size());
        for (int namesake : placement.namesakes()) {
            slots[namesake] = Struct.ABSENT;
        }
        for (int i = 0; i < fields.size(); i++) {
            int slot = placement.slots()[i];
            FieldOverlay inner =
                    nested.isEmpty() ? null : nested.get(fields.shape().name(i));
            slots[slot] = inner == null
                    ? fields.slot(i)
                    : inner.applyWithin(slot < base.size() ? base.get(slot) : null, fields, i);
        }
        return base.changed(placement.shape(), slots);
    }

    private Struct applyWithin(@Nullable Object value, Struct outerFields, int slot) {
        Struct fields = object(outerFields.get(slot));
        boolean addsAttributes =
                fields.shape().keys().stream().allMatch(key -> key.name().startsWith("@"));
        try {
            boolean isText = !(value instanceof Struct) && !Values.isEmpty(value) && Values.asList(value) == null;
            return apply(addsAttributes && isText ? new Struct(TEXT_ONLY, new Object[] {value}) : value, fields);
        } catch (ValueException e) {
            throw e.inField(outerFields.shape().name(slot));
        }
    }

    private Placement place(Shape base, Shape fields) {
        List<FieldName> keys = new ArrayList<>(base.keys());
        int[] slots = new int[fields.size()];
        Set<Integer> taken = new HashSet<>();
        IntStream.Builder namesakes = IntStream.builder();
        boolean standsForText = base.standsForText() && base.size() > 0;
        for (int i = 0; i < slots.length; i++) {
            String name = fields.name(i);
            int[] matches = base.slotsOf(names.getOrDefault(name, PathName.of(name)));
            int slot = matches.length == 0 ? -1 : matches[0];
            boolean claimed =
                    slot >= 0 && !base.name(slot).equals(name) && fields.slotOf(PathName.exactly(base.name(slot))) >= 0;
            if (slot >= 0 && !claimed && taken.add(slot)) {
                FieldName replaced = base.key(slot);
                // A column still answers to the name in its file.
                String local = replaced.matching() == FieldName.Matching.COLUMN ? replaced.local() : name;
                keys.set(slot, new FieldName(name, local, null, replaced.matching()));
                Arrays.stream(matches).skip(1).forEach(namesakes::add);
                slots[i] = slot;
            } else {
                slots[i] = keys.size();
                keys.add(fields.key(i));
            }
            standsForText &= name.startsWith("@") || name.equals(FieldName.TEXT);
        }
        return new Placement(
                new Shape(keys, standsForText), slots, namesakes.build().toArray());
    }
}
