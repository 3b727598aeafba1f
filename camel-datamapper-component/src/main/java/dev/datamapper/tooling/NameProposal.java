package dev.datamapper.tooling;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.scaffold.FieldPairing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The sources that {@link Sample#scaffoldToward} would propose for the fields of a record.
 *
 * @param flatten the path of a list that must be flattened first; null for none
 */
public record NameProposal(@Nullable String flatten, List<Pair> pairs) {

    /** @param guess whether the names are only alike */
    public record Pair(String source, String target, boolean guess) {}

    public static NameProposal of(FieldTree source, TargetSchema target) {
        List<Pair> pairs = new ArrayList<>();
        Optional<String> flatten = FieldPairing.pair(
                copy(source, SampleTree.of(null)),
                copy(target.record(), SampleTree.of(null)),
                target.name(),
                (from, to, guess) -> pairs.add(new Pair(from, to, guess)));
        return new NameProposal(flatten.orElse(null), pairs);
    }

    private static SampleTree copy(FieldTree tree, SampleTree place) {
        if (tree.repeats()) {
            place.markRepeating();
        }
        if (tree.required()) {
            place.markRequired();
        }
        if (!tree.type().isEmpty()) {
            place.declare(ValueType.STRING);
        }
        tree.children().forEach(child -> copy(child, place.child(child.name())));
        return place;
    }
}
