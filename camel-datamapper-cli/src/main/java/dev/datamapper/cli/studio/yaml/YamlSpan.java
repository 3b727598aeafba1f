package dev.datamapper.cli.studio.yaml;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A YAML value and where it stands in the text.
 *
 * @param end after its last character; comments that follow a block are not part of it
 * @param text a scalar's value, else empty
 * @param inline whether a scalar is plain, or a collection has brackets
 * @param parts a list's items, or a table's keys and values in turn
 */
public record YamlSpan(
        Kind kind, int start, int end, String text, boolean inline, boolean anchored, List<YamlSpan> parts) {
    public enum Kind {
        SCALAR,
        ALIAS,
        TABLE,
        LIST
    }

    public int size() {
        return kind == Kind.TABLE ? parts.size() / 2 : parts.size();
    }

    public YamlSpan key(int index) {
        return parts.get(2 * index);
    }

    public YamlSpan value(int index) {
        return parts.get(kind == Kind.TABLE ? 2 * index + 1 : index);
    }

    /** Those of a table; else none. */
    public List<String> keys() {
        return IntStream.range(0, kind == Kind.TABLE ? size() : 0)
                .mapToObj(index -> key(index).text)
                .toList();
    }

    /** The items of a list, or the one that stands in its place. */
    public List<YamlSpan> items() {
        return kind == Kind.LIST ? parts : isNull() ? List.of() : List.of(this);
    }

    /** Where an entry or an item starts. */
    public int startOf(int index) {
        return (kind == Kind.TABLE ? key(index) : value(index)).start;
    }

    /** The index that a key or a number stands for here, or -1. */
    public int indexOf(Object step) {
        if (step instanceof Integer index) {
            return kind == Kind.LIST && index >= 0 && index < size() ? index : -1;
        }
        for (int index = 0; kind == Kind.TABLE && index < size(); index++) {
            if (key(index).text.equals(step)) {
                return index;
            }
        }
        return -1;
    }

    public Optional<YamlSpan> child(Object step) {
        int index = indexOf(step);
        return index < 0 ? Optional.empty() : Optional.of(value(index));
    }

    /** The scalar under a key; empty text when there is none. */
    public String textOf(String key) {
        return child(key).map(YamlSpan::text).orElse("");
    }

    public boolean isNull() {
        return kind == Kind.SCALAR && inline && (text.isEmpty() || text.equals("~") || text.equals("null"));
    }

    public boolean isCollection() {
        return kind == Kind.TABLE || kind == Kind.LIST;
    }

    boolean isFlow() {
        return isCollection() && inline;
    }

    boolean isBlock() {
        return isCollection() && !inline;
    }
}
