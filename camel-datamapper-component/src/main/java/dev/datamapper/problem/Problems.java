package dev.datamapper.problem;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the faults of a mapping so that all of them are reported at once. */
public final class Problems {
    private final Map<String, List<String>> linesByFile = new HashMap<>();
    private final Set<Problem> found = new LinkedHashSet<>();

    /** Makes a file's text available for quoting. */
    public void addFile(String name, String text) {
        linesByFile.put(name, text.lines().toList());
    }

    public void add(Position position, String message) {
        List<String> lines = linesByFile.getOrDefault(position.file(), List.of());
        int index = position.line() - 1;
        found.add(new Problem(position, message, index >= 0 && index < lines.size() ? lines.get(index) : ""));
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    /** The faults by file, in reading order. */
    public List<Problem> list() {
        return found.stream()
                .sorted(Comparator.comparing(
                        Problem::position,
                        Comparator.comparing(Position::file)
                                .thenComparingInt(Position::line)
                                .thenComparingInt(Position::column)))
                .toList();
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new MappingException(list());
        }
    }
}
