package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.tooling.RunTrace;
import dev.datamapper.tooling.TargetSchema;
import java.util.Objects;

/** Marks the output fields that make the mapping or its output invalid. */
final class OutputProblems {
    private OutputProblems() {}

    static void mark(StageTrees trees) {
        TargetSchema schema = trees.schema();
        if (schema != null) {
            trees.output().descendants().forEach(node -> node.problem = misfit(node, schema));
        }
        YamlDocument yaml = trees.draft().yaml();
        trees.draft()
                .ownProblems()
                .forEach((offset, message) -> trees.output()
                        .descendants()
                        .filter(node -> node.written != null && holds(yaml, node.written, offset))
                        .reduce((outer, inner) -> inner)
                        .ifPresent(node -> node.problem = message));
    }

    /** The field of a reject is a path, whose lists may have an index. */
    static void mark(TreeNode record, RunTrace.TracedReject reject) {
        TreeNode node = record;
        for (String name : WrittenField.namesIn(
                Objects.requireNonNullElse(reject.field(), "").replaceAll("\\[\\d+]", ""))) {
            node = node.meantBy(name).orElse(node);
        }
        if (node.problem.isEmpty()) {
            node.problem = reject.reason();
        }
    }

    private static String misfit(TreeNode node, TargetSchema schema) {
        if (node.declared == null || node.isUnmapped() || node.repeats == node.declared.repeats()) {
            return "";
        } else if (node.repeats) {
            return "The schema has one value here, not a list.";
        }
        return schema.isXml() || !(node.hasValues || node.hasChildren())
                ? ""
                : "The schema has a list here. Drop a field on it to make it one.";
    }

    private static boolean holds(YamlDocument yaml, WrittenField field, int offset) {
        if (offset > field.value().end() || !field.lines().holds(yaml.lineOf(offset))) {
            return false;
        }
        YamlSpan table = yaml.at(field.place().parent()).orElseThrow();
        return table.startOf(table.indexOf(field.key())) <= offset;
    }
}
