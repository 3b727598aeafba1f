package dev.datamapper.cli.studio.yaml;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MessageText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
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
        return change(place, (style, index) -> style.replace(index, value));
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

    /** Removes an entry or an item if it is there. The comment lines around it stay. */
    public YamlDocument remove(YamlPath place) {
        if (at(place).isEmpty()) {
            return this;
        }
        YamlSpan parent = at(place.parent()).orElseThrow();
        if (parent.isBlock() && parent.size() == 1 && !place.parent().isTop()) {
            return put(
                    place.parent(),
                    parent.kind() == YamlSpan.Kind.TABLE ? YamlFragment.block() : new YamlFragment.Items(List.of()));
        }
        return change(place, CollectionStyle::remove);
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
            throw new DataMapperException(MessageText.quote(key) + " is there already.");
        }
        YamlSpan old = table.key(table.indexOf(place.last()));
        return edited(new TextSplices(text)
                .replace(old.start(), old.end(), YamlWriter.scalar(YamlFragment.of(key), table.isFlow()))
                .result());
    }

    /** Swaps an entry or an item, and the comment lines right above it, with its neighbour if it has one. */
    public YamlDocument move(YamlPath place, boolean down) {
        int size = at(place.parent()).map(YamlSpan::size).orElse(0);
        return change(place, (style, index) -> {
            int first = down ? index : index - 1;
            if (first >= 0 && first + 1 < size) {
                style.swapWithNext(first);
            }
        });
    }

    private YamlDocument change(YamlPath place, BiConsumer<CollectionStyle, Integer> edit) {
        YamlSpan parent = at(place.parent())
                .filter(span -> span.indexOf(place.last()) >= 0)
                .orElseThrow(YamlDocument::notVisual);
        TextSplices splices = new TextSplices(text);
        edit.accept(styleOf(parent, splices), parent.indexOf(place.last()));
        return edited(splices.result());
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

    private static DataMapperException notVisual() {
        return new DataMapperException(
                "This part is written in a way that only the YAML editor can change, such as with an alias.");
    }
}
