package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.preview.Trial;
import dev.datamapper.cli.tree.DeclaredTrees;
import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.definition.Format;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.Position;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.value.Name;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The fields that records have between the steps: those of the sample, or else what the engine knows without one. */
public final class RecordTrees {
    private static final int MAX_DECLARED = 20_000;
    private static final Position NOWHERE = new Position("", 1, 1);

    private final Explanation explanation;
    private final Trial trial;
    private final @Nullable Format format;
    private int declared;

    /** @param format the sample's */
    public RecordTrees(Explanation explanation, Trial trial, @Nullable Format format) {
        this.explanation = explanation;
        this.trial = trial;
        this.format = format;
    }

    /** Adds what records have after so many of the engine's steps. */
    TreeNode fill(TreeNode record, int steps) {
        if (steps == 0) {
            record.merge(source());
        } else if (trial.recordsAfter(steps).isEmpty()) {
            declare(record, explanation.steps().get(steps - 1).output(), source());
        } else {
            record.merge(sampled(steps));
        }
        return record;
    }

    /** Whether the sample says what is there after so many steps. */
    boolean isSampled(int steps) {
        return !trial.recordsAfter(steps).isEmpty();
    }

    private FieldTree sampled(int steps) {
        FieldTree tree = FieldTree.of(format);
        trial.recordsAfter(steps).forEach(tree::add);
        return tree;
    }

    private FieldTree source() {
        return isSampled(0)
                ? sampled(0)
                : Schemas.sourceRecord(explanation)
                        .map(DeclaredTrees::of)
                        .orElseGet(() -> DeclaredTrees.of(
                                explanation.steps().isEmpty()
                                        ? Outline.computed()
                                        : explanation.steps().get(0).input()));
    }

    private void declare(TreeNode node, Outline outline, FieldTree source) {
        if (++declared > MAX_DECLARED) {
            return;
        }
        for (SourcePath path : outline.sources()) {
            placeOf(path, source).ifPresent(place -> declarePassed(node, outline, place, source));
        }
        for (MadeField field : outline.fields()) {
            TreeNode child = node.child(field.name());
            declare(child, field.outline(), source);
            child.repeats = field.repeats();
        }
    }

    private void declarePassed(TreeNode node, Outline outline, FieldTree place, FieldTree source) {
        node.describe(place);
        for (FieldTree child : place.children()) {
            Outline member = outline.member(Name.exactly(child.name()), PathUsage.SILENT, NOWHERE);
            if (member != null) {
                declare(node.child(child.name()), member, source);
            }
        }
    }

    private static Optional<FieldTree> placeOf(SourcePath path, FieldTree source) {
        boolean inRecord = !path.toString().startsWith("$") || path.toString().equals("$record");
        Optional<FieldTree> place = inRecord ? Optional.of(source) : Optional.empty();
        for (Name name : path.names()) {
            place = place.flatMap(above -> above.children().stream()
                    .filter(child -> child.name().equals(name.local()))
                    .findFirst());
        }
        return place;
    }
}
