package dev.datamapper.format;

import dev.datamapper.value.FieldName;
import dev.datamapper.value.RecentShapes;
import dev.datamapper.value.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shapes of the objects at one place of a document. Threads share it without locks, since shapes are immutable. */
final class ObjectShapes {
    static final FieldName TEXT = FieldName.read(FieldName.TEXT);

    private final @Nullable Shape fixed;
    private final @Nullable Shape fixedForText;
    private final RecentShapes recent = new RecentShapes();
    private Shape latest = Shape.EMPTY;

    /** @param fixedKeys null where the shapes follow the data */
    ObjectShapes(@Nullable List<FieldName> fixedKeys) {
        fixed = fixedKeys == null ? null : new Shape(fixedKeys);
        fixedForText = fixedKeys == null ? null : new Shape(withText(fixedKeys), true);
    }

    /** An element that stands for its text holds that text, even where the mapping names only its attributes. */
    private static List<FieldName> withText(List<FieldName> keys) {
        return keys.contains(TEXT)
                ? keys
                : Stream.concat(keys.stream(), Stream.of(TEXT)).toList();
    }

    @Nullable
    Shape fixed(boolean standsForText) {
        return standsForText ? fixedForText : fixed;
    }

    /** The best guess at the next object's shape. */
    Shape latest() {
        return latest;
    }

    /** A shape with these keys: one met lately, if there is one. */
    Shape of(List<FieldName> keys, boolean standsForText) {
        Shape shape = recent.of(keys, standsForText);
        latest = shape;
        return shape;
    }
}
