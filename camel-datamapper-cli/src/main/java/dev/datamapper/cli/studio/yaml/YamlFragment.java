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

    /** Text that YAML would otherwise read as null or as another spelling of true or false. */
    static Text literal(String text) {
        return new Text(text, text.matches("null|Null|NULL|~|True|TRUE|False|FALSE"));
    }

    /** Without its comments. */
    static YamlFragment copyOf(YamlSpan span) {
        return switch (span.kind()) {
            case ALIAS -> throw YamlDocument.notVisual();
            case SCALAR -> new Text(span.isNull() ? "null" : span.text(), !span.inline());
            case LIST ->
                new Items(span.parts().stream().map(YamlFragment::copyOf).toList());
            case TABLE -> {
                Map<String, YamlFragment> entries = new LinkedHashMap<>();
                for (int index = 0; index < span.size(); index++) {
                    entries.put(span.key(index).text(), copyOf(span.value(index)));
                }
                yield new Table(entries, span.inline());
            }
        };
    }

    static Items list(YamlFragment... items) {
        return new Items(List.of(items));
    }

    static Table block() {
        return new Table(Map.of(), false);
    }

    static Table compact() {
        return new Table(Map.of(), true);
    }
}
