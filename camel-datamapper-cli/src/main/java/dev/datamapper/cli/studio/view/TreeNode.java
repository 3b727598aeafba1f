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
import java.util.stream.Collectors;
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
        REQUIRED,
        /** The step right after this one drops it. */
        @JsonProperty("dropped")
        DROPPED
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

    /** Why the output is invalid here; empty when it is not. */
    @JsonProperty
    String problem = "";

    /** Whether it has plain values; an XML element may have children too. */
    boolean hasValues;

    /** Its place among its siblings in the target's schema, or -1. */
    int rank = -1;

    StepOutline.Role role = StepOutline.Role.PLAIN;

    @Nullable
    WrittenField written;

    @Nullable
    TreeNode loop;

    /** What the target's schema says of it. */
    @Nullable
    FieldTree declared;

    /** The input fields that it reads. */
    List<TreeNode> sources = List.of();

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

    public String sample() {
        return sample;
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

    public boolean isKey() {
        return role == StepOutline.Role.KEY;
    }

    public boolean isDropped() {
        return state == State.DROPPED;
    }

    public boolean isRequired() {
        return state == State.REQUIRED;
    }

    /** As a mapping spells it; empty when it is not known. */
    public String type() {
        return hasValues ? type : "";
    }

    public @Nullable FieldTree declared() {
        return declared;
    }

    /** Whether the target's schema has a list here. */
    public boolean isDeclaredList() {
        return declared != null && declared.repeats();
    }

    /** The input field that its field is a plain path to. */
    public Optional<TreeNode> copied() {
        return written != null
                        && sources.size() == 1
                        && written.origin().equals(WrittenField.FROM)
                        && !written.has(WrittenField.EACH)
                        && MappingLanguage.isPlainPath(written.text())
                ? Optional.of(sources.get(0))
                : Optional.empty();
    }

    /** The fields that make it: its own, or else the nearest below it. */
    public List<TreeNode> writtenParts() {
        return written != null
                ? List.of(this)
                : children.values().stream()
                        .flatMap(child -> child.writtenParts().stream())
                        .toList();
    }

    /** From below the record down to this one. */
    public List<String> names() {
        return way().stream().map(TreeNode::name).toList();
    }

    /** Notes an edit, for those that follow it before the engine has seen the text. */
    public void nowReads(TreeNode source) {
        sources = List.of(source);
    }

    /** The same for the list of an {@code each}. */
    public void nowLoopsOver(@Nullable TreeNode list) {
        loop = list;
    }

    /** The same for an input list that a new step flattens. */
    public void nowFlattened() {
        repeats = false;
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
        return children.values().stream()
                .filter(child -> wanted != null && wanted.startsWith(child.path))
                .flatMap(child -> child.path.equals(wanted) ? Stream.of(child) : child.at(wanted).stream())
                .findFirst();
    }

    public Optional<TreeNode> find(String childName) {
        return Optional.ofNullable(children.get(childName));
    }

    /** The child of that name, made if need be. */
    public TreeNode child(String childName) {
        return children.computeIfAbsent(childName, added -> new TreeNode(this, added));
    }

    /** The child that a name in a mapping may mean: names of a source also match loosely, and without their prefix. */
    public Optional<TreeNode> meantBy(String written) {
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
            child.declared = place;
            child.addUnmapped(place);
        }
        List<TreeNode> ordered = children.values().stream()
                .filter(child -> !child.isUnmapped())
                .collect(Collectors.toCollection(ArrayList::new));
        // An unmapped field stands where the schema has it, so that its row stays put when it is mapped.
        children.values().stream()
                .filter(TreeNode::isUnmapped)
                .forEach(child -> ordered.add(
                        (int) ordered.stream()
                                .takeWhile(other -> other.rank < child.rank)
                                .count(),
                        child));
        children.clear();
        ordered.forEach(child -> children.put(child.name, child));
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
