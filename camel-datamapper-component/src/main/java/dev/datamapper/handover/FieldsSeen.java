package dev.datamapper.handover;

import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The paths that some source records had. They show the next mapping that a field which it does not find is no slip. */
public final class FieldsSeen {
    private static final int MAX_PATHS = 10_000;

    private static final class SeenField {
        final Map<FieldName, SeenField> children = new HashMap<>(0);

        @Nullable
        Shape latestShape;

        @Nullable
        SeenField[] bySlot = {};
    }

    private final SeenField top = new SeenField();
    private final List<@Nullable Object> unseen = new ArrayList<>(0);
    private int paths;

    /** For a record of a small input, which costs less to keep than to look at: most results are never asked. */
    public void keep(@Nullable Object record) {
        unseen.add(record);
    }

    public void observe(@Nullable Object record) {
        observe(record, top);
    }

    @SuppressWarnings("ReferenceEquality") // Records of one kind share their shape.
    private void observe(@Nullable Object value, SeenField node) {
        if (value instanceof Struct object) {
            if (object.shape() != node.latestShape) {
                node.latestShape = object.shape();
                node.bySlot = new SeenField[object.size()];
            }
            for (int slot = 0; slot < object.size(); slot++) {
                if (node.bySlot[slot] == null && object.has(slot)) {
                    node.bySlot[slot] =
                            node.children.computeIfAbsent(object.shape().key(slot), key -> newNode());
                }
                SeenField child = node.bySlot[slot];
                if (child != null) {
                    observe(object.get(slot), child);
                }
            }
        } else if (value instanceof ArrayList<?> elements) {
            elements.forEach(element -> observe(element, node));
        }
    }

    private @Nullable SeenField newNode() {
        if (paths == MAX_PATHS) {
            return null;
        }
        paths++;
        return new SeenField();
    }

    synchronized boolean has(List<PathName> path) {
        unseen.forEach(this::observe);
        unseen.clear();
        return has(top, path);
    }

    private static boolean has(SeenField node, List<PathName> path) {
        return path.isEmpty()
                || node.children.entrySet().stream()
                        .anyMatch(child -> path.get(0).match(child.getKey()) != PathName.Match.NONE
                                && has(child.getValue(), path.subList(1, path.size())));
    }
}
