package dev.datamapper.plan;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.step.PlannedStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the fields of a step that read, from the source, a name which another field of that step makes. */
final class SiblingFieldReads {
    private record Leaf(List<String> path, MadeField field, boolean inList) {}

    private SiblingFieldReads() {}

    static void find(PlannedStep step, BiConsumer<MadeField, SourcePath> found) {
        List<Leaf> leaves = leaves(step.step().output(), List.of(), false, step.reads());
        Map<List<String>, MadeField> byPath = new HashMap<>();
        leaves.forEach(leaf -> byPath.put(leaf.path, leaf.field));
        for (Leaf reader : leaves) {
            reader.field.reads().sourcesByInput().forEach((names, path) -> {
                List<String> read = lowerCase(names);
                MadeField neighbour = neighbour(read, reader, byPath);
                if (neighbour != null && !readsItself(neighbour, read)) {
                    found.accept(reader.field, path);
                }
            });
        }
    }

    private static @Nullable MadeField neighbour(List<String> read, Leaf reader, Map<List<String>, MadeField> byPath) {
        for (int length = 1; length <= read.size(); length++) {
            MadeField field = byPath.get(read.subList(0, length));
            if (field != null) {
                return field;
            }
        }
        if (read.isEmpty() || reader.path.size() == 1 || (read.size() > 1 && !reader.inList)) {
            return null;
        }
        List<String> beside = new ArrayList<>(reader.path);
        beside.set(beside.size() - 1, read.get(read.size() - 1));
        return byPath.get(beside);
    }

    /** As in {@code Middle: Middle}, or {@code Customer: Customer.Name}. */
    private static boolean readsItself(MadeField field, List<String> read) {
        String name = field.name().toLowerCase(Locale.ROOT);
        return field.reads().inputs().stream()
                .map(SiblingFieldReads::lowerCase)
                .anyMatch(own -> own.contains(name) || own.equals(read));
    }

    /** The fields that this step makes, apart from the objects that it builds around them. */
    private static List<Leaf> leaves(Outline outline, List<String> above, boolean inList, PathReads container) {
        List<Leaf> leaves = new ArrayList<>();
        for (MadeField field : outline.fields()) {
            if (field.reads().isPartOf(container)) {
                List<String> path = lowerCase(
                        Stream.concat(above.stream(), Stream.of(field.name())).toList());
                List<Leaf> inner = leaves(field.outline(), path, inList || field.repeats(), field.reads());
                leaves.addAll(inner.isEmpty() ? List.of(new Leaf(path, field, inList)) : inner);
            }
        }
        return leaves;
    }

    private static List<String> lowerCase(List<String> names) {
        return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    }
}
