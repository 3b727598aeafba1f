package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.tooling.MappingLanguage;
import java.util.LinkedHashMap;
import java.util.Map;

/** Fields that pass input fields on as they are. */
final class CopiedFields {
    private CopiedFields() {}

    /**
     * One field for each plain value below a node, with dotted names, and one {@code each} for each list.
     *
     * @param start what their paths start with
     */
    static YamlFragment.Table below(TreeNode scope, String start) {
        Map<String, YamlFragment> fields = new LinkedHashMap<>();
        addParts(scope, scope, start, fields);
        return new YamlFragment.Table(fields, false);
    }

    /** @param path how the list is reached from where the field stands */
    static YamlFragment.Table list(TreeNode list, String path) {
        return list.hasChildren()
                ? YamlFragment.block().with("each", YamlFragment.of(path)).with("fields", below(list, ""))
                : YamlFragment.compact()
                        .with("each", YamlFragment.of(path))
                        .with(WrittenField.FROM, YamlFragment.of("$this"));
    }

    /** How an expression reaches a node from one above it. */
    static String pathFrom(TreeNode scope, TreeNode node) {
        return node.equals(scope)
                ? "$this"
                : node.path()
                        .substring(scope.path().isEmpty() ? 0 : scope.path().length() + 1);
    }

    private static void addParts(TreeNode scope, TreeNode object, String start, Map<String, YamlFragment> fields) {
        if (object.hasValues() && object.hasChildren()) {
            String key = object.equals(scope)
                    ? MappingLanguage.TEXT_FIELD
                    : keyFrom(scope, object) + "." + MappingLanguage.TEXT_FIELD;
            fields.put(
                    key,
                    YamlFragment.of((start + pathFrom(scope, object)).replace(".$this", "") + "."
                            + MappingLanguage.TEXT_FIELD));
        }
        for (TreeNode node : object.children()) {
            if (node.hasChildren() && !node.repeats()) {
                addParts(scope, node, start, fields);
            } else if (!node.isAbsent()) {
                String path = start + pathFrom(scope, node);
                fields.put(keyFrom(scope, node), node.repeats() ? list(node, path) : YamlFragment.of(path));
            }
        }
    }

    private static String keyFrom(TreeNode scope, TreeNode node) {
        return WrittenField.keyFor(
                node.way().stream().skip(scope.way().size()).map(TreeNode::name).toList());
    }
}
