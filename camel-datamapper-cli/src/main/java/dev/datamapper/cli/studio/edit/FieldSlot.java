package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.problem.DataMapperException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a new field goes in the YAML.
 *
 * @param names its way from the top of the output record
 * @param table the nearest table of fields above it
 * @param depth how many of its names that table stands for
 * @param index its place in that table
 */
record FieldSlot(List<String> names, YamlPath table, int depth, int index) {
    /** For a node that the step does not write yet. Among the fields of a schema, it takes its declared place. */
    static FieldSlot of(StageTrees trees, TreeNode node) {
        FieldSlot last = below(trees, node.parent(), node.name());
        YamlSpan table = trees.draft().yaml().at(last.table).orElseThrow();
        int index = trees.output()
                .descendants()
                .filter(other -> comesAfter(other, node))
                .map(TreeNode::written)
                .filter(field -> field != null && field.place().parent().equals(last.table))
                .mapToInt(field -> table.indexOf(Objects.requireNonNull(field).key()))
                .min()
                .orElse(last.index);
        return new FieldSlot(last.names, last.table, last.depth, index);
    }

    static FieldSlot below(StageTrees trees, TreeNode parent, String name) {
        List<String> names = new ArrayList<>();
        YamlPath table = trees.stage().argument();
        int depth = 0;
        for (TreeNode above : parent.way()) {
            names.add(above.name());
            WrittenField field = above.written();
            if (field != null && !field.nests()) {
                throw new DataMapperException(
                        above.path() + " is copied whole, so its parts cannot be mapped one by one.");
            } else if (field != null) {
                table = field.children();
                depth = names.size();
            }
        }
        names.add(name);
        return new FieldSlot(names, table, depth, Integer.MAX_VALUE);
    }

    /** A name that the parent does not have yet: the first of these that is free, or the first with a number. */
    static String freeName(TreeNode parent, String... wishes) {
        return Stream.concat(
                        Arrays.stream(wishes),
                        Stream.iterate(2, number -> number + 1).map(number -> wishes[0] + number))
                .filter(name -> parent.find(name).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    String key() {
        return WrittenField.keyFor(names.subList(depth, names.size()));
    }

    YamlDocument fill(YamlDocument yaml, YamlFragment field) {
        return yaml.insert(table, index, YamlFragment.block().with(key(), field));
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
