package dev.datamapper.cli.studio.yaml;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MessageText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A YAML text with {@code \n} line ends. Each edit gives a new one, or a {@link DataMapperException}. */
public final class YamlDocument {
    private final String text;
    private final YamlSpan root;
    private final int[] lineBreaks;

    private YamlDocument(String text, YamlSpan root) {
        this.text = text;
        this.root = root;
        this.lineBreaks = IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) == '\n')
                .toArray();
    }

    /** Empty when the text is not YAML. */
    public static Optional<YamlDocument> parse(String text) {
        return YamlSpanParser.parse(text).map(root -> new YamlDocument(text, root));
    }

    public String text() {
        return text;
    }

    public Optional<YamlSpan> at(YamlPath place) {
        return place.isTop() ? Optional.of(root) : at(place.parent()).flatMap(parent -> parent.child(place.last()));
    }

    public String sourceOf(YamlSpan span) {
        return text.substring(span.start(), span.end());
    }

    /** From 1. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineBreaks, offset);
        return found >= 0 ? found + 1 : -found;
    }

    /** Replaces a value, or adds its key at the end of a table, which is made if need be. */
    public YamlDocument put(YamlPath place, YamlFragment value) {
        Optional<YamlSpan> old = at(place);
        if (old.isEmpty()) {
            return insert(
                    place.parent(), Integer.MAX_VALUE, YamlFragment.block().with((String) place.last(), value));
        } else if (old.get().anchored()) {
            throw new DataMapperException(
                    "This value has a YAML anchor, so other places depend on it. Change it in the YAML.");
        }
        YamlSpan parent = at(place.parent()).orElseThrow();
        TextSplices splices = new TextSplices(text);
        styleOf(parent, splices).replace(parent.indexOf(place.last()), value);
        return edited(splices.result());
    }

    /**
     * Adds to a table or a list, which is made if need be.
     *
     * @param index past the end to append
     * @param added a table of new entries, or a list of new items
     */
    public YamlDocument insert(YamlPath place, int index, YamlFragment added) {
        YamlSpan collection = at(place).filter(span -> !span.isNull()).orElse(null);
        if (collection == null && place.isTop()) {
            String lines =
                    YamlWriter.block(added, "").body().replace("\n  ", "\n").substring(1);
            return edited(text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + lines + "\n");
        } else if (collection == null || (!place.isTop() && sourceOf(collection).matches("\\{ *}|\\[ *]"))) {
            return put(place, added);
        } else if (collection.kind()
                != (added instanceof YamlFragment.Table ? YamlSpan.Kind.TABLE : YamlSpan.Kind.LIST)) {
            throw notVisual();
        }
        TextSplices splices = new TextSplices(text);
        styleOf(collection, splices).insert(Math.min(index, collection.size()), added);
        return edited(splices.result());
    }

    /** Adds an item, also where one stands in place of the list. */
    public YamlDocument insertItem(YamlPath list, int index, YamlFragment item) {
        YamlSpan alone = at(list).filter(span -> !span.isNull() && span.kind() != YamlSpan.Kind.LIST)
                .orElse(null);
        YamlDocument listed = this;
        if (alone != null && alone.isBlock()) {
            listed = edited(new TextSplices(text)
                    .replace(alone.start(), alone.end(), "- " + sourceOf(alone).replaceAll("\n(?=.)", "\n  "))
                    .result());
        } else if (alone != null) {
            listed = put(list, YamlFragment.list(YamlFragment.copyOf(alone)));
        }
        return listed.insert(list, index, YamlFragment.list(item));
    }

    /** Removes an entry or an item if it is there, with the comments right above it and those indented below it. */
    public YamlDocument remove(YamlPath place) {
        return removeAll(place.parent(), List.of(place.last()));
    }

    /** The same for several keys or indexes of one collection. */
    public YamlDocument removeAll(YamlPath place, List<?> parts) {
        YamlSpan collection = at(place).orElse(null);
        List<Integer> indexes = collection == null
                ? List.of()
                : parts.stream()
                        .map(collection::indexOf)
                        .filter(index -> index >= 0)
                        .distinct()
                        .sorted()
                        .toList();
        if (collection == null || indexes.isEmpty()) {
            return this;
        }
        TextSplices splices = new TextSplices(text);
        if (collection.isBlock() && indexes.size() == collection.size() && !place.isTop()) {
            int start = collection.start();
            YamlDocument bare = splices.startsLine(start) && !collection.anchored()
                    ? edited(splices.replace(splices.withCommentsAbove(start), splices.lineStart(start), "")
                            .result())
                    : this;
            return bare.put(
                    place, collection.kind() == YamlSpan.Kind.TABLE ? YamlFragment.block() : YamlFragment.list());
        }
        CollectionStyle style = styleOf(collection, splices);
        if (style instanceof BlockStyle block && indexes.stream().allMatch(block::hasOwnLines)) {
            indexes.forEach(block::remove);
            return edited(splices.result());
        }
        int last = indexes.get(indexes.size() - 1);
        style.remove(last);
        List<?> rest =
                parts.stream().filter(part -> collection.indexOf(part) != last).toList();
        return edited(splices.result()).removeAll(place, rest);
    }

    /** Moves an entry into a table that lies outside it, under a key that this does not have. Its comments go along. */
    public YamlDocument relocate(YamlPath place, YamlPath table, int index, String key) {
        YamlSpan parent = at(place.parent()).orElseThrow();
        int from = parent.indexOf(place.last());
        if (table.equals(place.parent())) {
            List<Integer> order = inOrder(parent);
            order.add(Math.min(index, order.size()), from);
            order.remove(index <= from ? from + 1 : from);
            return renameKey(place, key).arrange(table, order);
        } else if (at(table.child(key)).isPresent()) {
            throw taken(key);
        }
        YamlDocument moved = insert(
                        table, index, YamlFragment.block().with(key, YamlFragment.copyOf(parent.value(from))))
                .remove(place);
        YamlSpan now = moved.at(table).orElseThrow();
        int start = now.startOf(now.indexOf(key));
        TextSplices splices = new TextSplices(moved.text);
        BlockStyle old = new BlockStyle(new TextSplices(text), parent);
        if (!parent.isBlock() || !now.isBlock() || !old.hasOwnLines(from) || !splices.startsLine(start)) {
            return moved;
        }
        int end = now.value(now.indexOf(key)).end();
        return edited(splices.replace(splices.lineStart(start), end, old.linesOf(from, key, splices.indentOf(start)))
                .result());
    }

    /** The text without these values, of which the items of one list are given in order. */
    public String without(List<YamlPath> places) {
        YamlDocument rest = this;
        for (int i = places.size() - 1; i >= 0; i--) {
            rest = rest.remove(places.get(i));
        }
        return rest.text;
    }

    public YamlDocument renameKey(YamlPath place, String key) {
        YamlSpan table = at(place.parent())
                .filter(parent -> parent.indexOf(place.last()) >= 0)
                .orElseThrow(YamlDocument::notVisual);
        if (key.equals(place.last())) {
            return this;
        } else if (table.indexOf(key) >= 0) {
            throw taken(key);
        }
        YamlSpan old = table.key(table.indexOf(place.last()));
        return edited(new TextSplices(text)
                .replace(old.start(), old.end(), YamlWriter.scalar(YamlFragment.of(key), table.isFlow()))
                .result());
    }

    /** Swaps an entry or an item, and its comments, with its neighbour if it has one. */
    public YamlDocument move(YamlPath place, boolean down) {
        YamlSpan parent = at(place.parent())
                .filter(span -> span.indexOf(place.last()) >= 0)
                .orElseThrow(YamlDocument::notVisual);
        List<Integer> order = inOrder(parent);
        int first = parent.indexOf(place.last()) - (down ? 0 : 1);
        if (first >= 0 && first + 1 < order.size()) {
            Collections.swap(order, first, first + 1);
        }
        return arrange(place.parent(), order);
    }

    /** @param order for each place in a collection, the index of what is to stand there, with its comments */
    public YamlDocument arrange(YamlPath place, List<Integer> order) {
        YamlSpan collection = at(place).orElseThrow();
        if (order.equals(inOrder(collection))) {
            return this;
        }
        TextSplices splices = new TextSplices(text);
        styleOf(collection, splices).arrange(order);
        return edited(splices.result());
    }

    private static List<Integer> inOrder(YamlSpan collection) {
        return IntStream.range(0, collection.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
    }

    private static CollectionStyle styleOf(YamlSpan collection, TextSplices splices) {
        return collection.isFlow() ? new FlowStyle(splices, collection) : new BlockStyle(splices, collection);
    }

    private YamlDocument edited(String changed) {
        YamlDocument edited = parse(changed).orElseThrow(YamlDocument::notVisual);
        if (edited.blocksEndingInComments(edited.root) > blocksEndingInComments(root)) {
            throw new DataMapperException(
                    "An indented comment would become part of the text above it. Make this change in the YAML.");
        }
        return edited;
    }

    private int blocksEndingInComments(YamlSpan span) {
        boolean block =
                span.kind() == YamlSpan.Kind.SCALAR && !span.inline() && "|>".indexOf(text.charAt(span.start())) >= 0;
        return block && YamlWriter.endsInComment(span.text())
                ? 1
                : span.parts().stream().mapToInt(this::blocksEndingInComments).sum();
    }

    public static DataMapperException taken(String name) {
        return new DataMapperException(MessageText.quote(name) + " is there already.");
    }

    public static DataMapperException notVisual() {
        return new DataMapperException(
                "This part is written in a way that only the YAML editor can change, such as with an alias.");
    }

    /** Of a line and a column, both from 1. */
    public int offsetOf(int line, int column) {
        return (line <= 1 || lineBreaks.length == 0 ? 0 : lineBreaks[Math.min(line - 2, lineBreaks.length - 1)] + 1)
                + column
                - 1;
    }
}
