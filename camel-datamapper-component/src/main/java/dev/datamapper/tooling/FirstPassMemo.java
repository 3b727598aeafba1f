package dev.datamapper.tooling;

import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.source.RunDecorator;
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
    static final int MAX_PARENTS = 20_000;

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

    /** Gives the document and the parents, as the pass would. */
    synchronized @Nullable Object replay(List<SourcePath> roots, RunDecorator.FirstPass pass, ElementSink parents)
            throws IOException {
        List<Object> wanted = roots.stream().map(FirstPassMemo::describe).toList();
        if (!wanted.equals(paths)) {
            Recording fresh = new Recording();
            fresh.document = pass.read(fresh);
            recording = fresh;
            paths = wanted;
        }
        recording.parentElements.forEach(parent -> parents.accept(parent.place, parent.element, 0));
        return recording.document;
    }

    /** Whether the input has more parents at this depth than were kept. */
    synchronized boolean isCutShort(int depth) {
        return recording.countsByDepth.getOrDefault(depth, 0L) > MAX_PARENTS;
    }

    private static Object describe(SourcePath path) {
        return List.of(
                path.name(),
                path.isRead(),
                path.isWhole(),
                path.children().stream().map(FirstPassMemo::describe).collect(Collectors.toSet()));
    }
}
