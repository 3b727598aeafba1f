package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A YAML table whose keys are options. Keys that nobody asked for are reported as unknown, with the nearest that is. */
public final class OptionSection {
    private final NodeReader reader;
    private final Position position;
    private final Map<String, Node.Entry> entries = new LinkedHashMap<>();
    private final Set<String> known = new LinkedHashSet<>();

    public OptionSection(NodeReader reader, Node node) {
        this.reader = reader;
        this.position = node.position();
        reader.entries(node).forEach(entry -> entries.put(entry.key().text(), entry));
    }

    /** The section under a key, which may be left out. */
    public OptionSection section(String key) {
        return new OptionSection(reader, node(key).orElse(new Node.Table(position, List.of())));
    }

    public Position position() {
        return position;
    }

    /** Where a key stands, or the section when it lacks the key. */
    public Position positionOf(String key) {
        Node.Entry entry = entries.get(key);
        return entry == null ? position : entry.key().position();
    }

    public Optional<Node> node(String key) {
        known.add(key);
        return Optional.ofNullable(entries.get(key)).map(Node.Entry::value);
    }

    public boolean has(String key) {
        return node(key).isPresent();
    }

    /** Makes keys known that may never be asked for. */
    void expect(List<String> keys) {
        known.addAll(keys);
    }

    /** Those of the keys that it has, in their order in the file. */
    public List<String> present(List<String> keys) {
        expect(keys);
        return entries.keySet().stream().filter(keys::contains).toList();
    }

    /** Its keys that were asked for, but for these. */
    List<Positioned<String>> knownBeside(Set<String> keys) {
        return entries.keySet().stream()
                .filter(key -> known.contains(key) && !keys.contains(key))
                .map(key -> new Positioned<>(positionOf(key), key))
                .toList();
    }

    public <T> @Nullable T get(String key, Function<Node, Optional<T>> read) {
        return node(key).flatMap(read).orElse(null);
    }

    public @Nullable String text(String key) {
        return get(key, reader::text);
    }

    public boolean flag(String key, boolean otherwise) {
        return node(key).flatMap(reader::flag).orElse(otherwise);
    }

    public Optional<Integer> number(String key, int min, int max) {
        return node(key).flatMap(node -> reader.whole(node, min, max)).map(Long::intValue);
    }

    public List<Node> items(String key) {
        return node(key).map(reader::items).orElse(List.of());
    }

    public List<Node.Entry> entries(String key) {
        return node(key).map(reader::entries).orElse(List.of());
    }

    /** Reports a key that is there, though it has no meaning beside the others. */
    public void refuse(String key, String reason) {
        if (has(key)) {
            reader.problem(positionOf(key), key + " " + reason);
        }
    }

    /** To be called once every known key was asked for. Gives whether all were known. */
    public boolean refuseOthers(String subject, String hint) {
        List<String> unknown =
                entries.keySet().stream().filter(key -> !known.contains(key)).toList();
        for (String key : unknown) {
            String near = Wording.didYouMean(key, known);
            reader.problem(
                    positionOf(key),
                    "unknown key " + Wording.quote(key) + " in " + subject
                            + (!near.isEmpty()
                                    ? near
                                    : (hint.isEmpty() ? "" : "; " + hint) + "; it takes " + String.join(", ", known)));
        }
        return unknown.isEmpty();
    }

    public void refuseOthers(String subject) {
        refuseOthers(subject, "");
    }
}
