package dev.datamapper.scaffold;

import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.value.PathName;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A place of the source, and the path that reads it.
 *
 * @param path {@code ''} for the current record or element
 */
record SourceField(SampleTree place, String path) {

    /** A name that differs from a sibling's only in case is spelt exactly, or it would read the sibling where it is absent. */
    List<SourceField> children() {
        Map<String, Long> alike = place.children().stream()
                .collect(Collectors.groupingBy(child -> PathName.fold(child.name()), Collectors.counting()));
        return place.children().stream()
                .map(child -> new SourceField(
                        child,
                        below(
                                alike.getOrDefault(PathName.fold(child.name()), 0L) > 1
                                        ? YamlText.exact(child.name())
                                        : PathName.spell(child.name()))))
                .toList();
    }

    String name() {
        return place.name();
    }

    String below(String step) {
        return path.isEmpty() ? step : path + "." + step;
    }

    /** The same place as {@code each} sees it. */
    SourceField element() {
        return new SourceField(place, "");
    }
}
