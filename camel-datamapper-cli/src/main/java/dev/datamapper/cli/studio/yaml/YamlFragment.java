package dev.datamapper.cli.studio.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A YAML value that is to be written. */
public sealed interface YamlFragment {
    /** @param quoted whether it gets quotes even where it needs none */
    record Text(String text, boolean quoted) implements YamlFragment {}

    /** @param compact whether it goes on one line, as long as nothing in it then needs quotes */
    record Table(Map<String, YamlFragment> entries, boolean compact) implements YamlFragment {
        public Table with(String key, YamlFragment value) {
            Map<String, YamlFragment> more = new LinkedHashMap<>(entries);
            more.put(key, value);
            return new Table(more, compact);
        }
    }

    /** Plain values go on one line, tables each behind a dash. */
    record Items(List<YamlFragment> items) implements YamlFragment {}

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
