package dev.datamapper.cli.scaffold;

import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.cli.tree.FieldType;
import dev.datamapper.value.Key;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Writes the fields of a destination, each with the source field whose name is most like its own. */
final class Proposals {

    private final YamlText yaml;

    Proposals(YamlText yaml) {
        this.yaml = yaml;
    }

    /** The source list to flatten: its elements have several fields of a target record that nothing else suits as well. */
    static Optional<Candidate> listToFlatten(FieldTree record, List<Candidate> sources) {
        return listFor(record, Set.of(), sources, sources, 2);
    }

    /** The list whose elements suit the most fields of the target better than the rivals do. */
    private static Optional<Candidate> listFor(
            FieldTree target, Set<String> words, List<Candidate> sources, List<Candidate> rivals, int atLeast) {
        ToIntFunction<Candidate> gain = list -> {
            List<Candidate> inner = list.within(list.field());
            return (list.fit(target.name(), words) > 0 ? 2 : 0)
                    + (int) Candidate.among(new SourceField(target, "").children(), words).stream()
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

    void fieldsOf(int level, FieldTree target, Set<String> words, List<Candidate> sources) {
        for (FieldTree child : target.children()) {
            if (YamlText.canSpell(child.name())) {
                field(level, YamlText.targetName(child.name()), child, Candidate.with(words, child.name()), sources);
            }
        }
        if (target.type() != FieldType.UNKNOWN) {
            value(level, Key.TEXT, target, false, words, sources);
        }
    }

    void field(int level, String name, FieldTree target, Set<String> words, List<Candidate> sources) {
        if (!target.hasChildren()) {
            value(level, name, target, target.repeats(), words, sources);
            return;
        }
        Candidate list =
                target.repeats() ? listFor(target, words, sources, List.of(), 1).orElse(null) : null;
        if (list == null) {
            fieldsOf(
                    yaml.object(level, name, target.repeats() ? "$this" : null),
                    target,
                    words,
                    target.repeats()
                            ? sources.stream().map(Candidate::fromElement).toList()
                            : sources);
            return;
        }
        List<Candidate> inner = new ArrayList<>(list.within(list.field().element()));
        sources.forEach(outer -> inner.add(outer.fromElement()));
        fieldsOf(yaml.object(level, name, list.field().path()), target, words, inner);
    }

    private void value(
            int level, String name, FieldTree target, boolean list, Set<String> words, List<Candidate> sources) {
        Candidate source = best(target.name(), words, sources, list).orElse(null);
        if (source == null) {
            yaml.line(level, YamlText.scalar(name) + ": {value: null}  # no source has such a name");
            return;
        }
        FieldType given = source.field().place().type();
        FieldType wanted = target.type();
        // The mapping must run as it is, so a type is asked for only where the sampled values have it.
        boolean fits =
                wanted == given || wanted == FieldType.STRING || (wanted.isNumber() && given == FieldType.INTEGER);
        FieldType type = fits ? wanted : wanted.isNumber() && given.isNumber() ? given : FieldType.UNKNOWN;
        String path = source.field().path();
        yaml.field(level, name, list ? path : null, list ? "$this" : path, type);
        if (!source.hasName(target.name()) && !source.words().containsAll(words)) {
            yaml.remark("a guess");
        }
    }

    private static double fit(Candidate target, List<Candidate> sources) {
        String name = target.field().name();
        return best(name, target.words(), sources, false)
                .map(source -> source.fit(name, target.words()))
                .orElse(0.0);
    }

    private static Optional<Candidate> best(String name, Set<String> words, List<Candidate> sources, boolean list) {
        return sources.stream()
                .filter(source -> {
                    FieldTree place = source.field().place();
                    return (list || !place.repeats())
                            && (!place.hasChildren() || place.type() != FieldType.UNKNOWN)
                            && source.fit(name, words) > 0;
                })
                .max(Comparator.comparingDouble(source -> source.fit(name, words)));
    }
}
