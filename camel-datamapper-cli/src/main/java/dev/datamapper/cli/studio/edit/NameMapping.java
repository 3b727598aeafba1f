package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.NameProposal;
import dev.datamapper.tooling.TargetSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each field of the target's schema that has no source yet the input field whose name is most like its own. */
record NameMapping(OpenStep step) {
    private static final int NAMED = 6;

    EditResult make() {
        StageTrees trees = step.trees();
        TargetSchema schema = trees.schema();
        if (schema == null) {
            throw new DataMapperException("Give the target a schema first.");
        }
        List<NameProposal.Pair> pairs = new ArrayList<>();
        NameProposal proposal = NameProposal.of(trees.inputRecord(), schema);
        proposal.pairs().stream()
                .filter(pair -> trees.output()
                        .at(pair.target())
                        .filter(TreeNode::isUnmapped)
                        .isPresent())
                .forEach(pairs::add);
        removeForeignFields();
        putInDeclaredOrder(trees.output());
        trees.input().at(proposal.flatten()).filter(list -> !pairs.isEmpty()).ifPresent(list -> {
            step.tell(step.effectOfFlattening(list));
            step.flatten(list);
        });
        List<String> mapped = new ArrayList<>();
        List<String> guessed = new ArrayList<>();
        for (NameProposal.Pair pair : pairs) {
            TreeNode target = trees.output().at(pair.target()).orElseThrow();
            TreeNode source = trees.input().at(pair.source()).orElse(null);
            if (source != null) {
                if (target.written() == null) {
                    new FieldConnection(step, source).to(target);
                }
                mapped.add(pair.target());
                if (pair.guess()) {
                    guessed.add(shortPath(target) + " from " + shortPath(source));
                }
            }
        }
        step.tell(
                mapped.isEmpty()
                        ? "No unmapped field has a source of a like name."
                        : "Mapped " + mapped.size() + (mapped.size() == 1 ? " field." : " fields."));
        tell("Guessed: ", guessed);
        tell(
                "Still without a source: ",
                trees.output()
                        .descendants()
                        .filter(node -> node.isUnmapped() && !node.parent().isUnmapped())
                        .sorted(Comparator.comparing(node -> !node.isRequired()))
                        .map(NameMapping::shortPath)
                        .toList());
        return step.finish(null);
    }

    private void removeForeignFields() {
        List<TreeNode> foreign = step.trees()
                .output()
                .descendants()
                .filter(node -> node.declared() == null && !node.writtenParts().isEmpty() && !step.drops(node))
                .filter(node -> !node.name().equals(MappingLanguage.TEXT_FIELD))
                .filter(node -> node.parent().path().isEmpty() || node.parent().declared() != null)
                .toList();
        if (!foreign.isEmpty()
                && step.answers()
                        .to(
                                "The step has fields that the schema lacks",
                                listed(foreign.stream().map(TreeNode::path).toList()),
                                List.of(
                                        new PickOption(
                                                "remove", "Remove them", "The step gives only what the schema has"),
                                        new PickOption("keep", "Keep them", "")))
                        .equals("remove")) {
            new FieldEdits(step).removeAll(foreign);
        }
    }

    private void putInDeclaredOrder(TreeNode holder) {
        WrittenField outer = holder.written();
        if (outer != null && !outer.nests()) {
            return;
        }
        YamlPath table = outer == null ? step.fields() : outer.children();
        List<String> keys = step.yaml().at(table).map(YamlSpan::keys).orElse(List.of());
        List<TreeNode> parts = partsByRank(holder).toList();
        List<Integer> order = parts.stream()
                .map(part -> keys.indexOf(OpenStep.fieldOf(part).key()))
                .toList();
        if (order.size() == keys.size() && !order.contains(-1) && keys.size() > 1) {
            step.rewrite(step.yaml().arrange(table, order));
        }
        parts.forEach(this::putInDeclaredOrder);
    }

    private static Stream<TreeNode> partsByRank(TreeNode object) {
        return object.children().stream()
                .sorted(Comparator.comparingInt(node -> node.rank() < 0 ? Integer.MAX_VALUE : node.rank()))
                .flatMap(node -> node.written() != null ? Stream.of(node) : partsByRank(node));
    }

    private void tell(String heading, List<String> names) {
        if (!names.isEmpty()) {
            step.tell(heading + listed(names) + ".");
        }
    }

    private static String shortPath(TreeNode node) {
        List<String> names = node.names();
        return String.join(".", names.subList(Math.max(0, names.size() - 2), names.size()));
    }

    private static String listed(List<String> names) {
        return names.stream().limit(NAMED).collect(Collectors.joining(", "))
                + (names.size() > NAMED ? " and " + (names.size() - NAMED) + " more" : "");
    }
}
