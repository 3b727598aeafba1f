package dev.datamapper.format.xml;

import dev.datamapper.format.schema.Structure;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Which elements below one place of a document are lists, however few of them there are. */
final class ListRules {
    private final List<List<PathName>> paths;
    private final Structure schema;

    /** @param paths what is left of the paths of {@code source.lists} that lead through this place */
    ListRules(List<List<PathName>> paths, Structure schema) {
        this.paths = paths;
        this.schema = schema;
    }

    /**
     * The child elements that are lists.
     *
     * @param namespaces those that the mapping tells apart
     */
    List<PathName> lists(Set<String> namespaces) {
        List<PathName> lists = new ArrayList<>();
        for (Structure.Child child : schema.children()) {
            FieldName key = child.key();
            if (child.repeats()) {
                lists.add(new PathName(
                        key.local(), key.local(), namespaces.contains(key.namespace()) ? key.namespace() : null, true));
            }
        }
        for (List<PathName> path : paths) {
            if (path.size() == 1 && lists.stream().noneMatch(known -> isSameList(known, path.get(0)))) {
                lists.add(path.get(0));
            }
        }
        return lists;
    }

    ListRules below(FieldName child) {
        return new ListRules(
                paths.stream()
                        .filter(path -> path.size() > 1 && path.get(0).match(child) != PathName.Match.NONE)
                        .map(path -> path.subList(1, path.size()))
                        .toList(),
                schema.child(new PathName(child.local(), child.local(), child.namespace(), true))
                        .map(Structure.Child::structure)
                        .orElse(Structure.UNKNOWN));
    }

    private static boolean isSameList(PathName known, PathName other) {
        return other.match(XmlNamePredictor.key(known.local(), known.namespace())) != PathName.Match.NONE;
    }
}
