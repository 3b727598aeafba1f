package dev.datamapper.survey;

import dev.datamapper.definition.ValueType;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.value.FieldName;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Trees of what is known without data. */
public final class DeclaredTrees {

    private static final int MAX_DEPTH = 40;

    private record Pending(
            SampleTree place, Structure structure, @Nullable Pending parent, int depth) {

        /** A schema that refers to itself has the same names further up. */
        boolean recurs() {
            List<String> names = namesOf(structure);
            for (Pending above = parent; above != null; above = above.parent) {
                if (!names.isEmpty() && names.equals(namesOf(above.structure))) {
                    return true;
                }
            }
            return false;
        }
    }

    private DeclaredTrees() {}

    /** Level by level, so that a schema too large for a tree loses only its deepest names. */
    public static SampleTree of(Structure structure) {
        SampleTree top = SampleTree.of(null);
        if (structure.isList()) {
            top.markRepeating();
        }
        Deque<Pending> queue = new ArrayDeque<>(List.of(new Pending(top, structure, null, 0)));
        while (!queue.isEmpty()) {
            Pending next = queue.remove();
            if (top.isFull() || next.depth > MAX_DEPTH || next.recurs()) {
                next.place.markIrregular();
                continue;
            }
            next.place.declare(typeOf(next.structure));
            for (Structure.Child child : next.structure.children()) {
                if (child.key().name().equals(FieldName.TEXT)) {
                    next.place.declare(typeOf(child.structure()));
                    continue;
                }
                SampleTree place = next.place.child(child.key().name());
                if (child.required()) {
                    place.markRequired();
                }
                if (child.repeats()) {
                    place.markRepeating();
                }
                queue.add(new Pending(place, child.structure(), next, next.depth + 1));
            }
        }
        return top;
    }

    /** The fields that a mapping gives, and the source paths that it reads. What may have other fields is irregular. */
    public static SampleTree of(Outline outline) {
        SampleTree top = SampleTree.of(null);
        add(top, outline);
        return top;
    }

    private static void add(SampleTree place, Outline outline) {
        for (SourcePath source : outline.sources()) {
            place.markIrregular();
            add(place, source);
        }
        for (MadeField field : outline.fields()) {
            if (!place.isFull()) {
                SampleTree child = place.child(field.name());
                if (field.repeats()) {
                    child.markRepeating();
                }
                add(child, field.outline());
            }
        }
    }

    private static void add(SampleTree place, SourcePath path) {
        path.children().forEach(child -> add(place.child(child.name().written()), child));
    }

    private static List<String> namesOf(Structure structure) {
        return structure.children().stream().map(child -> child.key().name()).toList();
    }

    private static ValueType typeOf(Structure structure) {
        return structure.type() == ValueType.OBJECT ? ValueType.UNKNOWN : structure.type();
    }
}
