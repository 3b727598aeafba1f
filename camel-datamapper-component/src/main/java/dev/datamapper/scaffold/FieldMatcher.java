package dev.datamapper.scaffold;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Finds for each field of a destination the source field whose name is most like its own. */
final class FieldMatcher {

    /** @param guess whether the names are only alike */
    record Source(SourceField field, double fit, boolean guess) {}

    /**
     * @param value what gives the field's plain values
     * @param list what gives the elements of a list of objects
     */
    record Match(
            SampleTree target,
            @Nullable Source value,
            @Nullable SourceField list,
            List<Match> parts) {}

    /** For a place of the destination, that of the source with the same path. */
    private final Map<SampleTree, SampleTree> twins = new HashMap<>();

    private final Set<SampleTree> reserved = new HashSet<>();
    private final Map<SampleTree, Double> bestFits = new HashMap<>();

    private final String recordName;

    /** @param recordName the destination's; empty where its records have none */
    FieldMatcher(String recordName) {
        this.recordName = recordName;
    }

    /** A path that both have goes to itself, and a nested one goes nowhere else. */
    void alignPaths(SampleTree source, SampleTree target) {
        alignPaths(source, target, false);
    }

    /** The source list to flatten: its elements have several fields of a target record that nothing else suits as well. */
    Optional<SourceCandidate> listToFlatten(SampleTree record, List<SourceCandidate> sources) {
        return listFor(record, Set.of(), sources, sources, 2);
    }

    Match matchRecord(SampleTree record, List<SourceCandidate> sources) {
        return matchParts(record, Set.of(), null, sources);
    }

    /** @param above the words of the names on the way to it */
    Match match(SampleTree target, Set<String> above, List<SourceCandidate> sources) {
        Set<String> words = SourceCandidate.with(above, target.name());
        if (!target.hasChildren()) {
            return new Match(target, sourceFor(target, words, sources, target.repeats()), null, List.of());
        } else if (!target.repeats()) {
            return matchParts(target, words, null, sources);
        }
        SourceCandidate list = twinOf(target, sources)
                .filter(FieldMatcher::isListOfObjects)
                .or(() -> twins.containsKey(target) ? Optional.empty() : listFor(target, words, sources, List.of(), 1))
                .orElse(null);
        if (list == null) {
            return matchParts(
                    target,
                    words,
                    null,
                    sources.stream().map(SourceCandidate::fromOnlyElement).toList());
        }
        List<SourceCandidate> inner = new ArrayList<>(list.within(list.field().element()));
        sources.forEach(outer -> inner.add(outer.fromElement()));
        return matchParts(target, words, list.field(), inner);
    }

    /**
     * A large schema has a Name or an Id in every corner, so an optional object is only entered for a source's best match.
     * That is known once all fields are matched.
     */
    boolean isWanted(Match match) {
        SampleTree target = match.target;
        boolean isInSample = target.occurrences() > 0;
        return !target.hasChildren() || target.isRequired() || isInSample || holdsBestMatch(match);
    }

    private boolean holdsBestMatch(Match match) {
        Source value = match.value;
        return (value != null && value.fit >= bestFits.getOrDefault(value.field.place(), 0.0))
                || match.parts.stream().anyMatch(this::holdsBestMatch);
    }

    private void alignPaths(SampleTree source, SampleTree target, boolean nested) {
        Map<String, SampleTree> byName = new HashMap<>();
        source.children().forEach(child -> byName.put(child.name(), child));
        for (SampleTree child : target.children()) {
            SampleTree twin = byName.get(child.name());
            if (twin != null) {
                alignPaths(twin, child, true);
                boolean shareValue = hasValues(twin) && hasValues(child);
                if (shareValue || child.children().stream().anyMatch(twins::containsKey)) {
                    twins.put(child, twin);
                }
                if (shareValue && nested) {
                    reserved.add(twin);
                }
            }
        }
    }

    private Match matchParts(
            SampleTree target, Set<String> words, @Nullable SourceField list, List<SourceCandidate> sources) {
        return new Match(
                target,
                hasValues(target) ? sourceFor(target, words, sources, false) : null,
                list,
                target.children().stream()
                        .map(child -> match(child, words, sources))
                        .toList());
    }

    private @Nullable Source sourceFor(
            SampleTree target, Set<String> words, List<SourceCandidate> sources, boolean list) {
        Source found = twinOf(target, sources)
                .filter(twin -> givesValues(twin, list))
                .map(twin -> new Source(twin.field(), Double.MAX_VALUE, false))
                .or(() -> sourceByName(target.name(), words, sources, list))
                .orElse(null);
        if (found != null) {
            bestFits.merge(found.field.place(), found.fit, Math::max);
        }
        return found;
    }

    /** Where no name is the same, the record's own decides: the Id of a Customer is a CustomerId, and no OrderId. */
    private Optional<Source> sourceByName(String name, Set<String> words, List<SourceCandidate> sources, boolean list) {
        Set<String> inRecord = SourceCandidate.with(words, recordName);
        Optional<SourceCandidate> best = best(name, words, sources, list);
        return best.filter(source -> source.hasName(name))
                .or(() -> best(name, inRecord, sources, list).filter(source -> !source.isGuessFor(name, inRecord)))
                .or(() -> best)
                .map(source -> new Source(
                        source.field(),
                        source.fit(name, words),
                        source.isGuessFor(name, words) && source.isGuessFor(name, inRecord)));
    }

    private Optional<SourceCandidate> twinOf(SampleTree target, List<SourceCandidate> sources) {
        SampleTree twin = twins.get(target);
        return sources.stream()
                .filter(source -> source.field().place().equals(twin))
                .findFirst();
    }

    /** The list whose elements suit the most fields of the target better than the rivals do. */
    private Optional<SourceCandidate> listFor(
            SampleTree target,
            Set<String> words,
            List<SourceCandidate> sources,
            List<SourceCandidate> rivals,
            int atLeast) {
        ToIntFunction<SourceCandidate> gain = list -> {
            List<SourceCandidate> inner = list.within(list.field());
            return (list.fit(target.name(), words) > 0 ? 2 : 0)
                    + (int) SourceCandidate.among(new SourceField(target, "").children(), words).stream()
                            .filter(field -> !field.field().place().repeats())
                            .filter(field -> fit(field, inner) > fit(field, rivals))
                            .count();
        };
        return sources.stream()
                .filter(FieldMatcher::isListOfObjects)
                .max(Comparator.comparingInt(gain))
                .filter(list -> gain.applyAsInt(list) >= atLeast);
    }

    private double fit(SourceCandidate target, List<SourceCandidate> sources) {
        String name = target.field().name();
        return best(name, target.words(), sources, false)
                .map(source -> source.fit(name, target.words()))
                .orElse(0.0);
    }

    private Optional<SourceCandidate> best(
            String name, Set<String> words, List<SourceCandidate> sources, boolean list) {
        return sources.stream()
                .filter(source -> givesValues(source, list)
                        && !reserved.contains(source.field().place())
                        && source.fit(name, words) > 0)
                .max(Comparator.comparingDouble(source -> source.fit(name, words)));
    }

    private static boolean givesValues(SourceCandidate source, boolean list) {
        SampleTree place = source.field().place();
        return (list || !place.repeats()) && hasValues(place);
    }

    private static boolean isListOfObjects(SourceCandidate source) {
        return source.field().place().repeats() && source.field().place().hasChildren();
    }

    static boolean hasValues(SampleTree place) {
        return !place.hasChildren() || place.type() != ValueType.UNKNOWN;
    }
}
