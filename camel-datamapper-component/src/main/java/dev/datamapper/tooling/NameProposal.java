package dev.datamapper.tooling;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.scaffold.FieldPairing;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sources that {@link Sample#scaffoldToward} would propose for the fields of a record, without those in optional
 * parts that nothing suits best. A nested path that both records have goes only to itself.
 *
 * @param flatten the path of a list that must be flattened first; null for none
 */
public record NameProposal(@Nullable String flatten, List<Pair> pairs) {

    /** @param guess whether the names are only alike */
    public record Pair(String source, String target, double fit, boolean guess) {}

    public static NameProposal of(FieldTree source, FieldTree target) {
        List<Pair> pairs = new ArrayList<>();
        Optional<String> flatten = FieldPairing.pair(
                copy(source, SampleTree.of(null)),
                copy(target, SampleTree.of(null)),
                (from, to, fit, guess) -> pairs.add(new Pair(from, to, fit, guess)));
        Set<String> shared = valuePaths(source, "")
                .filter(valuePaths(target, "").collect(Collectors.toSet())::contains)
                .collect(Collectors.toSet());
        pairs.replaceAll(pair ->
                shared.contains(pair.target) ? new Pair(pair.target, pair.target, Double.MAX_VALUE, false) : pair);
        pairs.removeIf(
                pair -> shared.contains(pair.source) && pair.source.contains(".") && !pair.source.equals(pair.target));
        Map<String, Double> bestFits = pairs.stream().collect(Collectors.toMap(Pair::source, Pair::fit, Math::max));
        List<String> best = pairs.stream()
                .filter(pair -> pair.fit >= bestFits.getOrDefault(pair.source, 0.0))
                .map(Pair::target)
                .toList();
        Set<String> wanted = new HashSet<>();
        addWanted(target, "", best, wanted);
        return new NameProposal(
                flatten.orElse(null),
                pairs.stream().filter(pair -> wanted.contains(pair.target)).toList());
    }

    private static Stream<String> valuePaths(FieldTree object, String prefix) {
        return object.children().stream().flatMap(field -> {
            String path = prefix + PathName.spell(field.name());
            return Stream.concat(
                    Stream.of(path)
                            .filter(unused ->
                                    field.children().isEmpty() || !field.type().isEmpty()),
                    valuePaths(field, path + "."));
        });
    }

    /** A large schema has a Name or an Id in every corner, so an optional part is only entered for a source's best match. */
    private static void addWanted(FieldTree object, String prefix, List<String> best, Set<String> wanted) {
        for (FieldTree field : object.children()) {
            String path = prefix + PathName.spell(field.name());
            if (field.children().isEmpty()
                    || field.required()
                    || best.stream().anyMatch(target -> (target + ".").startsWith(path + "."))) {
                wanted.add(path);
                addWanted(field, path + ".", best, wanted);
            }
        }
    }

    private static SampleTree copy(FieldTree tree, SampleTree place) {
        if (tree.repeats()) {
            place.markRepeating();
        }
        if (!tree.type().isEmpty()) {
            place.declare(ValueType.STRING);
        }
        tree.children().forEach(child -> copy(child, place.child(child.name())));
        return place;
    }
}
