package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists every incoming field that a step does not read yet, also inside the lists that it makes. */
final class FieldFill {
    private final OpenStep step;
    private final Set<String> read;
    private final Map<TreeNode, TreeNode> listsByLoop = new HashMap<>();
    private final Map<TreeNode, Map<String, YamlFragment>> added = new LinkedHashMap<>();

    FieldFill(OpenStep step) {
        this.step = step;
        TreeNode output = step.trees().output();
        this.read = step.trees().links().stream()
                .filter(link -> link.kind() != StageTrees.Link.Kind.PASSED)
                .filter(link -> output.at(link.to())
                        .map(TreeNode::written)
                        .filter(WrittenField::nests)
                        .isEmpty())
                .map(StageTrees.Link::from)
                .collect(Collectors.toSet());
        output.descendants()
                .filter(list -> list.loop() != null && OpenStep.fieldOf(list).nests())
                .forEach(list -> listsByLoop.putIfAbsent(list.loop(), list));
    }

    EditResult make() {
        visit(step.trees().input(), step.trees().input(), step.trees().output());
        if (added.isEmpty()) {
            throw new DataMapperException("There is no incoming field left to list.");
        }
        YamlDocument yaml = step.yaml();
        for (Map.Entry<TreeNode, Map<String, YamlFragment>> table : added.entrySet()) {
            WrittenField holder = table.getKey().written();
            yaml = yaml.insert(
                    holder == null ? step.fields() : holder.children(),
                    Integer.MAX_VALUE,
                    new YamlFragment.Table(table.getValue(), false));
        }
        step.rewrite(yaml);
        return step.finish(null);
    }

    /** @param holder the output record or list whose names are read from {@code scope} */
    private void visit(TreeNode object, TreeNode scope, TreeNode holder) {
        if (object.hasValues() && object.hasChildren() && !read.contains(object.path())) {
            TreeNode text = object.child(MappingLanguage.TEXT_FIELD);
            add(text, scope, holder, YamlFragment.of(CopiedFields.pathFrom(scope, text)));
        }
        for (TreeNode source : object.children()) {
            TreeNode list = listsByLoop.get(source);
            String path = CopiedFields.pathFrom(scope, source);
            if (list != null) {
                visit(source, source, list);
            } else if (source.repeats()) {
                if (isUnread(source) && source.descendants().noneMatch(listsByLoop::containsKey)) {
                    add(source, scope, holder, CopiedFields.list(source, path));
                }
            } else if (source.hasChildren() && (source.hasValues() || isUnread(source))) {
                visit(source, scope, holder);
            } else if (isUnread(source) && !source.name().equals(MappingLanguage.TEXT_FIELD)) {
                add(source, scope, holder, YamlFragment.of(path));
            }
        }
    }

    /** Whether any of it is left. */
    private boolean isUnread(TreeNode source) {
        return !source.isAbsent()
                && !read.contains(source.path())
                && (source.hasValues()
                        || !source.hasChildren()
                        || source.children().stream().anyMatch(this::isUnread));
    }

    /** Under its own path where that is free, else beside the field that is in the way. */
    private void add(TreeNode source, TreeNode scope, TreeNode holder, YamlFragment field) {
        List<String> names =
                source.names().subList(scope.way().size(), source.way().size());
        TreeNode table = holder;
        TreeNode node = holder;
        for (int depth = 0; depth < names.size(); depth++) {
            TreeNode next = node.child(names.get(depth));
            WrittenField taken = next.written();
            boolean last = depth == names.size() - 1;
            if (last ? !next.writtenParts().isEmpty() : taken != null && (!taken.nests() || taken.makesList())) {
                String rest = String.join("", names.subList(depth, names.size()));
                node = FieldSlot.newChild(node, rest.replaceAll("[@#]", ""));
                break;
            }
            node = next;
            table = taken == null ? table : next;
        }
        added.computeIfAbsent(table, unused -> new LinkedHashMap<>())
                .put(
                        WrittenField.keyFor(node.names()
                                .subList(table.way().size(), node.way().size())),
                        field);
    }
}
