package dev.datamapper.scaffold;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.survey.YamlScalars;
import dev.datamapper.value.FieldName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Writes the fields of a destination, each with the source field whose name is most like its own. */
final class FieldProposals {

    private final YamlText yaml;

    FieldProposals(YamlText yaml) {
        this.yaml = yaml;
    }

    /** The source list to flatten: its elements have several fields of a target record that nothing else suits as well. */
    static Optional<SourceCandidate> listToFlatten(SampleTree record, List<SourceCandidate> sources) {
        return listFor(record, Set.of(), sources, sources, 2);
    }

    /** The list whose elements suit the most fields of the target better than the rivals do. */
    static Optional<SourceCandidate> listFor(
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
                .filter(source -> source.field().place().repeats()
                        && source.field().place().hasChildren())
                .max(Comparator.comparingInt(gain))
                .filter(list -> gain.applyAsInt(list) >= atLeast);
    }

    void fieldsOf(int level, SampleTree target, Set<String> words, List<SourceCandidate> sources) {
        for (SampleTree child : target.children()) {
            if (YamlText.canSpell(child.name())) {
                field(
                        level,
                        YamlText.targetName(child.name()),
                        child,
                        SourceCandidate.with(words, child.name()),
                        sources);
            }
        }
        if (target.type() != ValueType.UNKNOWN) {
            value(level, FieldName.TEXT, target, false, words, sources);
        }
    }

    void field(int level, String name, SampleTree target, Set<String> words, List<SourceCandidate> sources) {
        if (!target.hasChildren()) {
            value(level, name, target, target.repeats(), words, sources);
            return;
        }
        SourceCandidate list =
                target.repeats() ? listFor(target, words, sources, List.of(), 1).orElse(null) : null;
        if (list == null) {
            fieldsOf(
                    yaml.object(level, name, target.repeats() ? "$this" : null),
                    target,
                    words,
                    target.repeats()
                            ? sources.stream().map(SourceCandidate::fromElement).toList()
                            : sources);
            return;
        }
        List<SourceCandidate> inner = new ArrayList<>(list.within(list.field().element()));
        sources.forEach(outer -> inner.add(outer.fromElement()));
        fieldsOf(yaml.object(level, name, list.field().path()), target, words, inner);
    }

    private void value(
            int level, String name, SampleTree target, boolean list, Set<String> words, List<SourceCandidate> sources) {
        SourceCandidate source = best(target.name(), words, sources, list).orElse(null);
        if (source == null) {
            yaml.line(level, YamlScalars.of(name) + ": {value: null}  # no source has such a name");
            return;
        }
        ValueType given = source.field().place().type();
        ValueType wanted = target.type();
        // The mapping must run as it is, so a type is asked for only where the sampled values have it.
        boolean fits =
                wanted == given || wanted == ValueType.STRING || (wanted.isNumber() && given == ValueType.INTEGER);
        ValueType type = fits ? wanted : wanted.isNumber() && given.isNumber() ? given : ValueType.UNKNOWN;
        String path = source.field().path();
        yaml.field(level, name, list ? path : null, list ? "$this" : path, type);
        if (source.isGuessFor(target.name(), words)) {
            yaml.remark("a guess");
        }
    }

    private static double fit(SourceCandidate target, List<SourceCandidate> sources) {
        String name = target.field().name();
        return best(name, target.words(), sources, false)
                .map(source -> source.fit(name, target.words()))
                .orElse(0.0);
    }

    static Optional<SourceCandidate> best(String name, Set<String> words, List<SourceCandidate> sources, boolean list) {
        return sources.stream()
                .filter(source -> {
                    SampleTree place = source.field().place();
                    return (list || !place.repeats())
                            && (!place.hasChildren() || place.type() != ValueType.UNKNOWN)
                            && source.fit(name, words) > 0;
                })
                .max(Comparator.comparingDouble(source -> source.fit(name, words)));
    }
}
