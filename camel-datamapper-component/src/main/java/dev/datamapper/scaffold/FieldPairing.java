package dev.datamapper.scaffold;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Pairs the fields of two records as {@link FieldProposals} does, for an editor that writes them itself. */
public final class FieldPairing {
    /** Told of each field of the target that has a source. Both are paths from their record. */
    public interface Listener {
        /** @param fit the higher, the better the names suit each other */
        void paired(String source, String target, double fit, boolean guess);
    }

    private FieldPairing() {}

    /** @return the path of the source's list to flatten first, if the target has no lists and that one suits it */
    public static Optional<String> pair(SampleTree source, SampleTree target, Listener listener) {
        List<SourceCandidate> sources =
                new ArrayList<>(SourceCandidate.among(new SourceField(source, "").children(), Set.of()));
        Optional<SourceCandidate> flattened =
                FieldProposals.listToFlatten(target, sources).filter(list -> !holdsList(target));
        flattened.ifPresent(list -> sources.addAll(list.within(list.field())));
        pairBelow(new SourceField(target, ""), Set.of(), sources, listener);
        return flattened.map(list -> list.field().path());
    }

    private static boolean holdsList(SampleTree place) {
        return place.children().stream().anyMatch(child -> child.repeats() || holdsList(child));
    }

    private static void pairBelow(
            SourceField parent, Set<String> above, List<SourceCandidate> sources, Listener listener) {
        for (SourceField field : parent.children()) {
            SampleTree place = field.place();
            Set<String> words = SourceCandidate.with(above, field.name());
            if (!place.hasChildren() || place.type() != ValueType.UNKNOWN) {
                FieldProposals.best(field.name(), words, sources, place.repeats())
                        .ifPresent(source -> listener.paired(
                                source.field().path(),
                                field.path(),
                                source.fit(field.name(), words),
                                source.isGuessFor(field.name(), words)));
            }
            if (place.hasChildren()) {
                pairBelow(field, words, place.repeats() ? sourcesInside(place, words, sources) : sources, listener);
            }
        }
    }

    private static List<SourceCandidate> sourcesInside(
            SampleTree list, Set<String> words, List<SourceCandidate> sources) {
        return FieldProposals.listFor(list, words, sources, List.of(), 1)
                .map(driver -> Stream.concat(
                                driver.within(driver.field()).stream(),
                                sources.stream().map(SourceCandidate::further))
                        .toList())
                .orElse(sources);
    }
}
