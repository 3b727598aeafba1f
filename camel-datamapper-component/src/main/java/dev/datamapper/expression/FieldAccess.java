package dev.datamapper.expression;

import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one name from whatever it is given, finding the name's slot once for each shape. */
public final class FieldAccess {
    private record KnownSlot(Shape shape, int slot) {}

    private final PathName name;
    private final ShapeCache<int[]> slots;

    /** For the first shape that had the name once. Most paths never meet another. */
    private @Nullable KnownSlot usual;

    public FieldAccess(PathName name) {
        this.name = name;
        this.slots = new ShapeCache<>(shape -> shape.slotsOf(name));
    }

    public PathName name() {
        return name;
    }

    /** The slots that the name matches; not to be changed. */
    public int[] slotsIn(Shape shape) {
        return slots.get(shape);
    }

    /** The slot in which this object has the field, or -1. */
    public int slotIn(Struct object) {
        int[] found = slots.get(object.shape());
        return found.length > 0 && object.has(found[0]) ? found[0] : -1;
    }

    /** The object without all but the first field that the name matches, as it may in several XML namespaces. */
    public Struct withoutNamesakes(Struct object) {
        int[] found = slots.get(object.shape());
        if (found.length < 2) {
            return object;
        }
        @Nullable Object[] copy = object.copySlots(object.size());
        for (int i = 1; i < found.length; i++) {
            copy[found[i]] = Struct.ABSENT;
        }
        return new Struct(object.shape(), copy);
    }

    /** The field of an object, or {@link MultipleValues} values from the elements of a list. */
    public @Nullable Object read(@Nullable Object value) {
        if (value instanceof Struct object) {
            KnownSlot known = usual;
            return known != null && known.shape == object.shape() ? object.get(known.slot) : lookUp(object);
        }
        return value == null ? null : readThrough(value);
    }

    private @Nullable Object lookUp(Struct object) {
        int[] found = slots.get(object.shape());
        if (found.length == 0) {
            return null;
        } else if (found.length == 1) {
            if (usual == null) {
                usual = new KnownSlot(object.shape(), found[0]);
            }
            return object.get(found[0]);
        }
        MultipleValues values = new MultipleValues();
        for (int slot : found) {
            values.addFound(object.get(slot));
        }
        return values;
    }

    private @Nullable Object readThrough(Object value) {
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements == null) {
            return name.isText() ? value : null;
        }
        MultipleValues values = new MultipleValues();
        for (Object element : elements) {
            values.addFound(read(element));
        }
        return values;
    }
}
