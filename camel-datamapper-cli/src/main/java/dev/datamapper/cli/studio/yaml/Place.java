package dev.datamapper.cli.studio.yaml;

import java.util.List;
import java.util.stream.Stream;

/** The way to a value from the top of a document: keys of tables and indexes of lists. */
public record Place(List<Object> steps) {
    public static Place of(Object... steps) {
        return new Place(List.of(steps));
    }

    public Place child(Object step) {
        return new Place(Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    public Place parent() {
        return new Place(steps.subList(0, steps.size() - 1));
    }

    public Object last() {
        return steps.get(steps.size() - 1);
    }

    boolean isTop() {
        return steps.isEmpty();
    }
}
