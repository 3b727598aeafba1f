package dev.datamapper.source;

import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the paths that a mapping reads and no value had. A path below a list or object that was always empty is not one of
 * them: nothing shows that it is wrong. Once every path was seen, looking costs nothing more.
 */
public final class MissingPathFinder {
    private static final byte HAD = 1;
    private static final byte FILLED = 2;
    private static final byte DONE = 4;

    @SuppressWarnings("ArrayRecordComponent")
    private record WatchedPath(
            int index, SourcePath path, FieldAccess access, boolean isText, WatchedPath[] children) {}

    private final WatchedPath root;
    private final Map<SourcePath, Integer> indexes = new HashMap<>();
    private int size;

    MissingPathFinder(SourcePath path) {
        root = node(path);
    }

    private WatchedPath node(SourcePath path) {
        WatchedPath[] children = path.children().stream()
                .filter(MissingPathFinder::isWatched)
                .map(this::node)
                .toArray(WatchedPath[]::new);
        indexes.put(path, size);
        return new WatchedPath(
                size++, path, new FieldAccess(path.name()), path.name().isText(), children);
    }

    private static boolean isWatched(SourcePath path) {
        return path.usage() != PathUsage.SILENT || path.children().stream().anyMatch(MissingPathFinder::isWatched);
    }

    /** Of missing paths, those that the mapping follows no further. */
    public static List<SourcePath> ends(Set<SourcePath> missing) {
        return missing.stream()
                .filter(path -> path.children().stream().noneMatch(missing::contains))
                .toList();
    }

    /** The marks of one run. */
    byte[] start() {
        return new byte[size];
    }

    void observe(@Nullable Object value, byte[] marks) {
        if ((marks[root.index] & DONE) == 0) {
            visit(root, value, marks);
        }
    }

    private static void visit(WatchedPath node, @Nullable Object value, byte[] marks) {
        List<? extends @Nullable Object> elements = node.children.length == 0 ? null : Values.asList(value);
        if (elements != null) {
            for (int i = 0; i < elements.size() && (marks[node.index] & DONE) == 0; i++) {
                visit(node, elements.get(i), marks);
            }
            return;
        }
        if (node.children.length > 0 && !(value instanceof Struct) && Values.isEmpty(value)) {
            return;
        }
        byte done = DONE;
        for (WatchedPath child : node.children) {
            if ((marks[child.index] & DONE) == 0) {
                visitChild(child, value, marks);
                done &= marks[child.index];
            }
        }
        marks[node.index] |= (byte) (FILLED | done);
    }

    private static void visitChild(WatchedPath child, @Nullable Object value, byte[] marks) {
        try {
            boolean isOwnText = child.isText && !(Values.plain(value) instanceof Struct);
            if (isOwnText || (value instanceof Struct object && child.access.slotIn(object) >= 0)) {
                marks[child.index] |= HAD;
                visit(child, child.access.read(value), marks);
            }
        } catch (ValueException ambiguous) {
            // The step that reads the name reports it, with the place.
            marks[child.index] |= HAD | DONE;
        }
    }

    /** Adds the marks that other values left. */
    static void merge(byte[] marks, byte[] others) {
        for (int i = 0; i < marks.length; i++) {
            marks[i] |= others[i];
        }
    }

    boolean had(SourcePath path, byte[] marks) {
        Integer index = indexes.get(path);
        return index != null && (marks[index] & HAD) != 0;
    }

    /** Adds each missing path, those that lead on from one included. */
    void addMissing(byte[] marks, Set<SourcePath> missing) {
        if ((marks[root.index] & DONE) == 0) {
            addMissing(root, false, marks, missing);
        }
    }

    private static void addMissing(WatchedPath node, boolean isMissing, byte[] marks, Set<SourcePath> missing) {
        for (WatchedPath child : node.children) {
            boolean childIsMissing =
                    isMissing || ((marks[node.index] & FILLED) != 0 && (marks[child.index] & HAD) == 0);
            if (childIsMissing) {
                missing.add(child.path);
            }
            addMissing(child, childIsMissing, marks, missing);
        }
    }
}
