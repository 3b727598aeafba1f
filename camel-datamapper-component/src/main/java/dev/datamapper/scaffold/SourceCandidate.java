package dev.datamapper.scaffold;

import dev.datamapper.format.sample.NameWords;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A source field that a target field might take.
 *
 * @param words of all the names on the way to it
 * @param distance how many lists lie between it and the target field
 */
record SourceCandidate(SourceField field, Set<String> words, int distance) {

    private static final Map<String, String> IN_FULL = Map.of(
            "qty",
            "quantity",
            "amt",
            "amount",
            "no",
            "number",
            "nr",
            "number",
            "num",
            "number",
            "nm",
            "name",
            "dt",
            "date",
            "ccy",
            "currency",
            "cd",
            "code",
            "desc",
            "description");

    private static final Set<String> COMMON = NameWords.setOf("id name code number type value date");

    /** These fields and all below them, but not those within lists. */
    static List<SourceCandidate> among(List<SourceField> fields, Set<String> above) {
        List<SourceCandidate> found = new ArrayList<>();
        for (SourceField field : fields) {
            if (YamlText.canSpell(field.name())) {
                Set<String> words = with(above, field.name());
                found.add(new SourceCandidate(field, words, 0));
                if (!field.place().repeats()) {
                    found.addAll(among(field.children(), words));
                }
            }
        }
        return found;
    }

    static Set<String> with(Set<String> words, String name) {
        Set<String> all = new HashSet<>(words);
        all.addAll(wordsOf(name));
        return all;
    }

    /** What an element of this list offers, whose paths start as given. */
    List<SourceCandidate> within(SourceField element) {
        return among(element.children(), words);
    }

    /** The same field, seen from within a list. */
    SourceCandidate fromElement() {
        return new SourceCandidate(fromOnlyElement().field, words, distance + 1);
    }

    /** The same within a list that no list of the source drives, where it is no further away. */
    SourceCandidate fromOnlyElement() {
        String path = field.path().startsWith("$document") ? field.path() : "$parent." + field.path();
        return new SourceCandidate(new SourceField(field.place(), path), words, distance);
    }

    /** Whether one side has a word that the other lacks, as {@code ShipCountry} has beside {@code Country}. */
    boolean isGuessFor(String name, Set<String> targetWords) {
        return !hasName(name) && !(words.containsAll(targetWords) && targetWords.containsAll(wordsOf(field.name())));
    }

    boolean hasName(String name) {
        return PathName.fold(name.replace("@", ""))
                        .equals(PathName.fold(field.name().replace("@", "")))
                || wordsOf(name).equals(wordsOf(field.name()));
    }

    /**
     * How well it suits a target field; 0 for not at all. The names must end in the same word, and the whole path of one must
     * hold every word of the other's name: {@code ShipCity} suits {@code Ship.City}, but not {@code BillCity}. A name that any
     * object has, such as {@code Id}, suits a nested field only where the paths share another word too.
     */
    double fit(String name, Set<String> targetWords) {
        List<String> wanted = wordsOf(name);
        List<String> own = wordsOf(field.name());
        boolean endAlike = !wanted.isEmpty()
                && !own.isEmpty()
                && wanted.get(wanted.size() - 1).equals(own.get(own.size() - 1));
        boolean related = hasName(name)
                || (endAlike && (words.containsAll(wanted) || (!isCommon(own) && targetWords.containsAll(own))));
        boolean elsewhere = isCommon(wanted)
                && targetWords.size() > 1
                && targetWords.stream().filter(words::contains).count() < 2;
        if (!related || elsewhere) {
            return 0;
        }
        double shared = (double) words.stream().filter(targetWords::contains).count();
        double likeness = shared / Math.max(1, words.size() + targetWords.size() - shared);
        return (likeness + (hasName(name) ? 0.3 : 0)) / (1 + distance);
    }

    private static boolean isCommon(List<String> name) {
        return name.size() == 1 && COMMON.contains(name.get(0));
    }

    /** Written out, and without the s of a plural. */
    private static List<String> wordsOf(String name) {
        return NameWords.of(name).stream()
                .map(word -> IN_FULL.getOrDefault(word, word))
                .map(word -> word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word)
                .toList();
    }
}
