package dev.datamapper.format.xml;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The elements that {@code source.lists} makes lists.
 *
 * @param paths from the top of the document
 */
public record DeclaredLists(List<List<PathName>> paths) {
    static final FormatOption OPTION = new FormatOption(
            "lists", "XML elements that are lists even with one element or none, by paths from the record.", """
            {"anyOf": [
              {"$ref": "#/definitions/expression"},
              {"type": "array", "items": {"$ref": "#/definitions/expression"}}]}""");

    static DeclaredLists of(ReadOptions options) {
        return options.values().get(DeclaredLists.class, new DeclaredLists(List.of()));
    }

    static void read(FormatSection source) {
        List<List<PathName>> paths = new ArrayList<>();
        for (Node item : source.keys().items("lists")) {
            source.reader()
                    .plainPath(item)
                    .ifPresent(
                            path -> paths.add(Stream.concat(source.recordPath().stream(), source.names(path).stream())
                                    .toList()));
        }
        source.put(DeclaredLists.class, new DeclaredLists(List.copyOf(paths)));
    }
}
