package dev.datamapper.source;

import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what previews read of {@code $document} and {@code $parent}, which takes a pass over the whole input. The next
 * preview makes that pass only if it reads other paths of them. A memo serves one input under one {@code source} section.
 */
public final class FirstPassMemo {
    /** At each depth. A preview ends where they do. */
    public static final int MAX_PARENTS = 20_000;

    @FunctionalInterface
    interface Pass {
        @Nullable
        Object read(ElementSink sink) throws IOException;
    }

    private record ParentElement(Selection place, @Nullable Object element) {}

    private static final class Recording implements ElementSink {
        final List<ParentElement> parentElements = new ArrayList<>();
        final Map<Integer, Long> countsByDepth = new HashMap<>();

        @Nullable
        Object document;

        @Override
        public void accept(Selection place, @Nullable Object element, long line) {
            if (countsByDepth.merge(place.stream(), 1L, Long::sum) <= MAX_PARENTS) {
                parentElements.add(new ParentElement(place, element));
            }
        }

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {
            // The main pass meets it again.
        }
    }

    private List<Object> paths = List.of();
    private Recording recording = new Recording();

    /** Gives the document and fills the holders, as the pass would. */
    synchronized @Nullable Object replay(List<SourcePath> roots, Pass pass, ParentElements parentElements)
            throws IOException {
        List<Object> wanted = roots.stream().map(FirstPassMemo::describe).toList();
        if (!wanted.equals(paths)) {
            Recording fresh = new Recording();
            fresh.document = pass.read(fresh);
            recording = fresh;
            paths = wanted;
        }
        recording.parentElements.forEach(parent -> parentElements.accept(parent.place, parent.element, 0));
        recording.countsByDepth.forEach((depth, count) -> {
            if (count > MAX_PARENTS) {
                parentElements.cutShort(depth);
            }
        });
        return recording.document;
    }

    private static Object describe(SourcePath path) {
        return List.of(
                path.name(),
                path.isRead(),
                path.isWhole(),
                path.children().stream().map(FirstPassMemo::describe).collect(Collectors.toSet()));
    }
}
