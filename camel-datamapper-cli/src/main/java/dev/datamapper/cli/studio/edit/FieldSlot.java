package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a new field goes in the YAML.
 *
 * @param table the nearest table of fields above it
 * @param key its dotted name there
 * @param index its place in that table
 */
record FieldSlot(YamlPath table, String key, int index) {

    /** For a node that the step does not write yet. Among the fields of a schema, it takes its declared place. */
    static FieldSlot of(OpenStep step, TreeNode node) {
        TreeNode holder = node.parent();
        while (!holder.path().isEmpty() && !nests(holder)) {
            holder = holder.parent();
        }
        WrittenField outer = holder.written();
        YamlPath table = outer == null ? step.fields() : outer.children();
        List<String> keys = step.yaml().at(table).map(YamlSpan::keys).orElse(List.of());
        int index = holder.children().stream()
                .flatMap(child -> child.writtenParts().stream())
                .filter(other -> comesAfter(other, node))
                .mapToInt(other -> keys.indexOf(OpenStep.fieldOf(other).key()))
                .filter(found -> found >= 0)
                .min()
                .orElse(Integer.MAX_VALUE);
        List<String> names = node.names();
        return new FieldSlot(
                table, WrittenField.keyFor(names.subList(holder.way().size(), names.size())), index);
    }

    /** A new child of the parent: the first of these names that is free, or the first with a number. */
    static TreeNode newChild(TreeNode parent, String... wishes) {
        return parent.child(firstFree(name -> parent.find(name).isPresent(), wishes));
    }

    static String firstFree(Predicate<String> taken, String... wishes) {
        return Stream.concat(
                        Arrays.stream(wishes),
                        Stream.iterate(2, number -> number + 1).map(number -> wishes[0] + number))
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    private static boolean nests(TreeNode node) {
        WrittenField field = node.written();
        return field != null && field.nests();
    }

    private static boolean comesAfter(TreeNode other, TreeNode node) {
        List<TreeNode> first = node.way();
        List<TreeNode> second = other.way();
        return IntStream.range(0, Math.min(first.size(), second.size()))
                .filter(depth -> !first.get(depth).equals(second.get(depth)))
                .limit(1)
                .anyMatch(depth -> first.get(depth).rank() >= 0
                        && second.get(depth).rank() > first.get(depth).rank());
    }
}
