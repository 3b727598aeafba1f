package dev.datamapper.step;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spells a record's names as another record does, where a path would take them for one, as {@code ID} and {@code Id}. */
final class NameAlignment {
    private final Set<FieldName.Matching> kinds;
    private final Set<String> kept;
    private final ShapeCache<ShapeCache<Shape>> shapes =
            new ShapeCache<>(model -> new ShapeCache<>(own -> align(own, model)));

    private NameAlignment(Set<FieldName.Matching> kinds, Set<String> kept) {
        this.kinds = kinds;
        this.kept = kept;
    }

    /** A name that the mapping has given to the records stays, since a table has a column for it in any case. */
    static NameAlignment ofColumns(Outline records) {
        return new NameAlignment(
                Set.of(FieldName.Matching.COLUMN),
                records.fields().stream().map(MadeField::name).collect(Collectors.toSet()));
    }

    static NameAlignment ofAllThatWereRead() {
        return new NameAlignment(Set.of(FieldName.Matching.COLUMN, FieldName.Matching.ANY_CASE), Set.of());
    }

    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Object apply(@Nullable Object record, @Nullable Object model) {
        if (!(record instanceof Struct own && model instanceof Struct other) || own.shape() == other.shape()) {
            return record;
        }
        Shape shape = shapes.get(other.shape()).get(own.shape());
        return shape == own.shape() ? own : own.changed(shape, own.copySlots(own.size()));
    }

    private Shape align(Shape own, Shape model) {
        Set<String> ownNames = namesOf(own);
        Set<String> modelNames = namesOf(model);
        List<FieldName> keys = new ArrayList<>(own.keys());
        for (FieldName wanted : model.keys()) {
            if (ownNames.contains(wanted.name())) {
                continue;
            }
            int[] slots = own.bestMatches(PathName.of(wanted.name()));
            FieldName key = slots.length == 1 ? keys.get(slots[0]) : null;
            if (key != null
                    && kinds.contains(key.matching())
                    && !modelNames.contains(key.name())
                    && !kept.contains(key.name())) {
                keys.set(slots[0], new FieldName(wanted.name(), key.local(), key.namespace(), key.matching()));
            }
        }
        return keys.equals(own.keys()) ? own : new Shape(keys, own.standsForText());
    }

    static Set<String> namesOf(Shape shape) {
        return shape.keys().stream().map(FieldName::name).collect(Collectors.toSet());
    }
}
