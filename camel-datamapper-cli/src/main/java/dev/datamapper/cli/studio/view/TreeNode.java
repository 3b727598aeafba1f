package dev.datamapper.cli.studio.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.datamapper.cli.studio.draft.LineRange;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.tooling.FieldTree;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.StepOutline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place in the records that enter or leave a step. */
public final class TreeNode {
    enum State {
        @JsonProperty("present")
        PRESENT,
        /** The mapping reads it, and no record has it. */
        @JsonProperty("absent")
        ABSENT,
        /** The target's schema has it, and the mapping does not. */
        @JsonProperty("unmapped")
        UNMAPPED,
        @JsonProperty("required")
        REQUIRED
    }

    @JsonProperty
    final String name;

    @JsonProperty
    final String path;

    @JsonProperty
    final List<String> badges = new ArrayList<>();

    @JsonProperty
    String type = "";

    @JsonProperty
    String sample = "";

    @JsonProperty
    boolean repeats;

    @JsonProperty
    State state = State.PRESENT;

    /** Whether it has plain values; an XML element may have children too. */
    boolean hasValues;

    /** Its place among its siblings in the target's schema, or -1. */
    int rank = -1;

    StepOutline.Role role = StepOutline.Role.PLAIN;

    @Nullable
    WrittenField written;

    @Nullable
    TreeNode loop;

    private final @Nullable TreeNode parent;
    private final Map<String, TreeNode> children = new LinkedHashMap<>();

    private TreeNode(@Nullable TreeNode parent, String name) {
        this.parent = parent;
        this.name = name;
        this.path = parent == null
                ? ""
                : parent.parent == null ? MappingLanguage.spell(name) : parent.path + "." + MappingLanguage.spell(name);
    }

    static TreeNode record() {
        return new TreeNode(null, "");
    }

    public String name() {
        return name;
    }

    /** As an expression spells it; empty for the record. */
    public String path() {
        return path;
    }

    public boolean repeats() {
        return repeats;
    }

    public boolean hasValues() {
        return hasValues;
    }

    public int rank() {
        return rank;
    }

    public boolean isUnmapped() {
        return state == State.UNMAPPED || state == State.REQUIRED;
    }

    public boolean isTotal() {
        return role == StepOutline.Role.TOTAL;
    }

    public boolean isAbsent() {
        return state == State.ABSENT;
    }

    /** The step's field that makes it. */
    public @Nullable WrittenField written() {
        return written;
    }

    /** The input list that it has one element for each of. */
    public @Nullable TreeNode loop() {
        return loop;
    }

    @JsonProperty
    public List<TreeNode> children() {
        return List.copyOf(children.values());
    }

    public boolean hasChildren() {
        return !children.isEmpty();
    }

    /** The record is its own parent. */
    public TreeNode parent() {
        return parent == null ? this : parent;
    }

    /** The nodes from below the record down to this one. */
    public List<TreeNode> way() {
        List<TreeNode> way = new ArrayList<>();
        for (TreeNode node = this; node.parent != null; node = node.parent) {
            way.add(0, node);
        }
        return way;
    }

    public boolean isWithin(TreeNode other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    /** All below it, parents first. */
    public Stream<TreeNode> descendants() {
        return children.values().stream().flatMap(child -> Stream.concat(Stream.of(child), child.descendants()));
    }

    public Optional<TreeNode> at(@Nullable String wanted) {
        return descendants().filter(node -> node.path.equals(wanted)).findFirst();
    }

    public Optional<TreeNode> find(String childName) {
        return Optional.ofNullable(children.get(childName));
    }

    /** The child of that name, made if need be. */
    TreeNode child(String childName) {
        return children.computeIfAbsent(childName, added -> new TreeNode(this, added));
    }

    /** The child that a name in a mapping may mean: names of a source also match loosely, and without their prefix. */
    Optional<TreeNode> meantBy(String written) {
        return find(written).or(() -> {
            String wanted = loosely(written);
            return children.values().stream()
                    .filter(child -> loosely(child.name).equals(wanted))
                    .findFirst();
        });
    }

    private static String loosely(String name) {
        int colon = name.indexOf(':');
        return MappingLanguage.fold(colon < 0 ? name : (name.startsWith("@") ? "@" : "") + name.substring(colon + 1));
    }

    /** Takes over what a tree says of this place. */
    void describe(FieldTree tree) {
        hasValues = !tree.type().isEmpty();
        type = hasValues ? tree.type() : tree.children().isEmpty() ? "" : "object";
        sample = tree.samples().isEmpty() ? "" : tree.samples().get(0);
        repeats |= tree.repeats();
    }

    /** The same for all places below it too. */
    void merge(FieldTree tree) {
        describe(tree);
        tree.children().forEach(below -> child(below.name()).merge(below));
    }

    /** Adds what a schema has and the records lack. A field counts as required once its parent is there or required. */
    void addUnmapped(FieldTree schema) {
        int next = 0;
        for (FieldTree place : schema.children()) {
            TreeNode child = meantBy(place.name()).orElseGet(() -> {
                TreeNode unmapped = child(place.name());
                unmapped.describe(place);
                unmapped.state = place.required() && state != State.UNMAPPED ? State.REQUIRED : State.UNMAPPED;
                return unmapped;
            });
            child.rank = next++;
            child.addUnmapped(place);
        }
    }

    @JsonProperty("lines")
    @Nullable
    LineRange lines() {
        return written == null ? null : written.lines();
    }

    @JsonProperty("loop")
    @Nullable
    String loopPath() {
        return loop == null ? null : loop.path;
    }
}
