package dev.datamapper.cli.studio.yaml;

import java.util.List;
import java.util.stream.Stream;

/** The way to a value from the top of a document: keys of tables and indexes of lists. */
public record YamlPath(List<Object> steps) {
    public static YamlPath of(Object... steps) {
        return new YamlPath(List.of(steps));
    }

    public YamlPath child(Object step) {
        return new YamlPath(Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    public YamlPath parent() {
        return new YamlPath(steps.subList(0, steps.size() - 1));
    }

    public Object last() {
        return steps.get(steps.size() - 1);
    }

    public boolean isTop() {
        return steps.isEmpty();
    }
}
