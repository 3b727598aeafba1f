package dev.datamapper.snippet;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Characters;
import dev.datamapper.value.PathName;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one template or script reads: noted while it is compiled, and looked up while it runs. */
public final class SnippetReads {
    public static final String RECORD = "record";
    public static final String PARAMETERS = "parameters";
    public static final String HEADERS = "headers";
    public static final String LENGTH = "length";
    public static final List<String> INPUTS = List.of(RECORD, PARAMETERS, HEADERS);

    private static final int MAX_CACHED_NAMES = 1024;

    private final Set<List<String>> recordPaths = new LinkedHashSet<>();
    private final Set<List<String>> testedPaths = new HashSet<>();
    private final Set<String> parameterNames = new LinkedHashSet<>();
    private final ShapeCache<Map<String, Integer>> slots = new ShapeCache<>(shape -> new ConcurrentHashMap<>());

    /** Notes a path that starts with an input. It ends before an index or {@code length}, which need the whole list. */
    public void note(List<String> path) {
        List<String> names = namesOf(path);
        if (path.get(0).equals(RECORD)) {
            recordPaths.add(names);
        } else if (path.get(0).equals(PARAMETERS) && !names.isEmpty()) {
            parameterNames.add(names.get(0));
        }
    }

    /** Notes that the code asks whether a path is there. */
    public void noteTest(List<String> path) {
        if (!path.isEmpty() && path.get(0).equals(RECORD)) {
            testedPaths.add(namesOf(path));
        }
    }

    private static List<String> namesOf(List<String> path) {
        return path.stream()
                .skip(1)
                .takeWhile(name -> !name.equals(LENGTH) && !isIndex(name))
                .toList();
    }

    public void noteWholeRecord() {
        recordPaths.add(List.of());
    }

    public Snippet snippet(Evaluator evaluator, SnippetLookups lookups, boolean mayRemember) {
        List<List<String>> paths = List.copyOf(recordPaths);
        return new Snippet(
                scope -> keepSpelling(evaluator.evaluate(scope), paths, scope),
                recordPaths.contains(List.of()) ? List.of(List.of()) : paths,
                Set.copyOf(testedPaths),
                Collections.unmodifiableSet(parameterNames),
                lookups.called(),
                mayRemember);
    }

    /** The slot of the field that a name matches as it would in a path; -1 when the object has none. */
    public int slotOf(Struct object, String name) {
        Map<String, Integer> known = slots.get(object.shape());
        Integer slot = known.get(name);
        if (slot == null) {
            slot = object.shape().slotOf(PathName.of(name));
            if (known.size() < MAX_CACHED_NAMES) {
                known.put(name, slot);
            }
        }
        return slot >= 0 && object.has(slot) ? slot : -1;
    }

    public static boolean isIndex(String name) {
        return !name.isEmpty() && name.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    /** Text that passes a field on unchanged is still read by the locale of that field's file. */
    private @Nullable Object keepSpelling(@Nullable Object result, List<List<String>> paths, Scope scope) {
        if (result instanceof String text) {
            for (List<String> path : paths) {
                Object value = scope.current();
                for (String name : path) {
                    value = value instanceof Struct object ? field(object, name) : null;
                }
                if (Values.plain(value) instanceof SpeltText spelt && text.contains(Characters.trim(spelt.text()))) {
                    return SpeltText.like(text, spelt);
                }
            }
        }
        return result;
    }

    private @Nullable Object field(Struct object, String name) {
        int slot = slotOf(object, name);
        return slot < 0 ? null : object.get(slot);
    }
}
