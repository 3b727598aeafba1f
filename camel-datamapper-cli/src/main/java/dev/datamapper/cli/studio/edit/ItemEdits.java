package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Edits of a list of plain values. */
final class ItemEdits {
    private ItemEdits() {}

    /** Touches only the items that differ, and moves the others with their comments. */
    static YamlDocument set(YamlDocument start, YamlPath list, List<YamlFragment.Text> wanted) {
        YamlSpan old =
                start.at(list).filter(span -> span.kind() == YamlSpan.Kind.LIST).orElse(null);
        if (old == null || old.size() == 0 || wanted.isEmpty()) {
            return start.put(list, new YamlFragment.Items(List.copyOf(wanted)));
        }
        List<String> texts = old.items().stream().map(YamlSpan::text).toList();
        List<Integer> unused =
                IntStream.range(0, texts.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        List<Integer> order = new ArrayList<>(Collections.nCopies(wanted.size(), -1));
        // The same text is the same item, else the same first word, as with a sort key's direction, else what is left.
        for (UnaryOperator<String> identity :
                List.<UnaryOperator<String>>of(text -> text, text -> text.split(" ", 2)[0], text -> "")) {
            for (int place = 0; place < wanted.size(); place++) {
                String sought = identity.apply(wanted.get(place).text());
                Optional<Integer> same = unused.stream()
                        .filter(index -> identity.apply(texts.get(index)).equals(sought))
                        .findFirst();
                if (order.get(place) < 0 && same.isPresent()) {
                    order.set(place, same.get());
                    unused.remove(same.get());
                }
            }
        }
        YamlDocument yaml = start;
        int size = texts.size();
        for (int place = 0; place < wanted.size(); place++) {
            if (order.get(place) < 0) {
                yaml = yaml.insertItem(list, size, wanted.get(place));
                order.set(place, size++);
            } else if (!texts.get(order.get(place)).equals(wanted.get(place).text())) {
                yaml = yaml.put(list.child(order.get(place)), wanted.get(place));
            }
        }
        List<Integer> kept = order.stream().sorted().toList();
        return yaml.removeAll(list, unused)
                .arrange(list, order.stream().map(kept::indexOf).toList());
    }
}
