package dev.datamapper.format.xml;

import dev.datamapper.value.Key;
import dev.datamapper.value.Name;
import java.util.List;

/**
 * Which elements below one place of a document are lists, however few of them there are.
 *
 * @param paths what is left of the paths of {@code source.lists} that lead through this place
 */
record ListRules(List<List<Name>> paths) {
    /** The child elements that are lists. */
    List<Name> lists() {
        return paths.stream()
                .filter(path -> path.size() == 1)
                .map(path -> path.get(0))
                .distinct()
                .toList();
    }

    ListRules below(Key child) {
        return new ListRules(paths.stream()
                .filter(path -> path.size() > 1 && path.get(0).match(child) != Name.Match.NONE)
                .map(path -> path.subList(1, path.size()))
                .toList());
    }
}
