package dev.datamapper.field;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.RecentShapes;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiled fields that make one object. */
public final class FieldSet {
    private final Field[] fields;
    private final Shape shape;
    private final Outline.Made outline;
    private final @Nullable RecentShapes spreadShapes;

    FieldSet(List<Field> fields) {
        this.fields = fields.toArray(new Field[0]);
        this.shape = Shape.of(fields.stream().map(field -> field.known().name()).toList());
        this.outline = outline(fields);
        this.spreadShapes = fields.stream().anyMatch(Field::spread) ? new RecentShapes() : null;
    }

    private static Outline.Made outline(List<Field> fields) {
        List<MadeField> named = new ArrayList<>();
        boolean open = false;
        for (Field field : fields) {
            if (!field.spread()) {
                named.add(field.known());
                continue;
            }
            Outline.Made spread = Outline.Made.from(field.known().outline());
            named.addAll(spread.fields());
            open |= spread.rest() != null;
        }
        return new Outline.Made(named, open ? Outline.computed() : null, List.of());
    }

    public Outline.Made outline() {
        return outline;
    }

    int size() {
        return fields.length;
    }

    /** Its named fields, without values. */
    public Struct blank() {
        return blank(outline);
    }

    private static Struct blank(Outline object) {
        Map<String, @Nullable Object> named = new LinkedHashMap<>();
        for (MadeField field : object.fields()) {
            named.put(field.name(), field.outline().fields().isEmpty() ? null : blank(field.outline()));
        }
        return Struct.of(named);
    }

    public Struct evaluate(Scope scope) {
        @Nullable Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields[i].evaluate(scope);
        }
        return spreadShapes == null ? new Struct(shape, values) : spread(values, spreadShapes);
    }

    private Struct spread(@Nullable Object[] values, RecentShapes shapes) {
        List<FieldName> keys = new ArrayList<>();
        List<@Nullable Object> slots = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (int i = 0; i < values.length; i++) {
            Struct part = fields[i].spread() ? (Struct) Objects.requireNonNull(values[i]) : null;
            for (int slot = 0; slot < (part == null ? 1 : part.size()); slot++) {
                FieldName key = part == null ? shape.key(i) : part.shape().key(slot);
                Object value = part == null ? values[i] : part.slot(slot);
                if (value == Struct.ABSENT) {
                    continue;
                }
                if (!names.add(key.name())) {
                    throw new ValueException("spread gives two values for the name " + Wording.quote(key.name()))
                            .inField(shape.name(i))
                            .at(fields[i].known().position());
                }
                keys.add(key);
                slots.add(value);
            }
        }
        return new Struct(shapes.of(keys, false), slots.toArray());
    }
}
