package dev.datamapper.cli.studio.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A YAML value that is to be written. */
public sealed interface Fragment {
    /** @param quoted whether it gets quotes even where it needs none */
    record Text(String text, boolean quoted) implements Fragment {}

    /** @param compact whether it goes on one line, as long as nothing in it then needs quotes */
    record Table(Map<String, Fragment> entries, boolean compact) implements Fragment {
        public Table with(String key, Fragment value) {
            Map<String, Fragment> more = new LinkedHashMap<>(entries);
            more.put(key, value);
            return new Table(more, compact);
        }
    }

    /** Plain values go on one line, tables each behind a dash. */
    record Items(List<Fragment> items) implements Fragment {}

    static Text of(String text) {
        return new Text(text, false);
    }

    static Table block() {
        return new Table(Map.of(), false);
    }

    static Table compact() {
        return new Table(Map.of(), true);
    }
}
