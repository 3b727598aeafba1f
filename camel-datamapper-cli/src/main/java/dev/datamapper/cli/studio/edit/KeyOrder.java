package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import java.util.List;

/** Puts a new key where a reader looks for it, rather than at the end. */
final class KeyOrder {
    private static final List<String> SECTIONS = List.of(
            "name",
            "description",
            "zone",
            "parameters",
            "source",
            "inputs",
            "lookups",
            "define",
            "steps",
            "headers",
            "target",
            "targets");
    private static final List<String> LEADING = List.of("name", "description", "if", "each");

    private KeyOrder() {}

    /** As {@link YamlDocument#put}. */
    static YamlDocument put(YamlDocument yaml, YamlPath place, YamlFragment value) {
        if (yaml.at(place).isPresent() || !(place.last() instanceof String key)) {
            return yaml.put(place, value);
        }
        YamlFragment.Table entry = YamlFragment.block().with(key, value);
        YamlSpan table = yaml.at(place.parent()).orElse(null);
        if (table == null) {
            return put(yaml, place.parent(), entry);
        }
        List<String> order = place.parent().isTop() ? SECTIONS : LEADING;
        List<String> earlier = order.subList(0, Math.max(0, order.indexOf(key)));
        int index = order.contains(key)
                ? (int) table.keys().stream().takeWhile(earlier::contains).count()
                : Integer.MAX_VALUE;
        return yaml.insert(place.parent(), index, entry);
    }
}
