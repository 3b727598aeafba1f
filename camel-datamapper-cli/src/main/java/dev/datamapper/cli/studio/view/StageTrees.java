package dev.datamapper.cli.studio.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.tooling.FieldTree;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.StepOutline;
import dev.datamapper.tooling.TargetSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The input and the output of one stage, and the lines between them. */
public final class StageTrees {
    public record Link(String from, String to, Kind kind) {
        public enum Kind {
            @JsonProperty("value")
            VALUE,
            @JsonProperty("loop")
            LOOP,
            /** The step leaves the field as it is. */
            @JsonProperty("passed")
            PASSED
        }
    }

    private final MappingDraft draft;
    private final DraftStage stage;
    private final RecordTrees records;
    private final boolean sampled;
    private final @Nullable TargetSchema schema;
    private final TreeNode input = TreeNode.record();
    private final TreeNode output = TreeNode.record();
    private final List<Link> links = new ArrayList<>();

    public StageTrees(MappingDraft draft, DraftStage stage, RecordTrees records) {
        this.draft = draft;
        this.stage = stage;
        this.records = records;
        this.sampled = records.sampled(stage.lane(), stage.before()) > 0;
        if (stage.isStep()) {
            input.merge(inputRecord());
        }
        boolean clean = stage.replacesFields();
        List<WrittenField> fields = draft.fieldsOf(stage);
        if (clean) {
            fields.forEach(this::addField);
        }
        output.merge(records.after(stage.lane(), stage.after()));
        if (!clean) {
            fields.forEach(this::addField);
            linkPassed(input, output);
        }
        draft.outlineOf(stage).ifPresent(this::link);
        schema = shapesTarget() ? draft.explanation().targetSchema(stage.lane()).orElse(null) : null;
        if (schema != null) {
            output.addUnmapped(schema.record());
        }
        if (stage.hasFields()) {
            markDropped();
        }
        OutputProblems.mark(this);
        int steps = draft.explanation().steps(stage.lane()).size();
        Stream.concat(
                        records.rejects(stage.lane(), stage.before(), stage.after()),
                        records.rejects(stage.lane(), steps, schema == null ? 0 : steps + 1))
                .forEach(reject -> OutputProblems.mark(output, reject));
    }

    public MappingDraft draft() {
        return draft;
    }

    public DraftStage stage() {
        return stage;
    }

    public TreeNode input() {
        return input;
    }

    public TreeNode output() {
        return output;
    }

    public List<Link> links() {
        return links;
    }

    public FieldTree inputRecord() {
        return records.after(stage.lane(), stage.before());
    }

    /** The records that an input gives to a step that reads it. */
    public TreeNode recordOfInput(String name) {
        TreeNode record = TreeNode.record();
        record.merge(records.atEndOf(Lane.input(name)));
        return record;
    }

    /** Null unless this stage gives the records their last shape. */
    public @Nullable TargetSchema schema() {
        return schema;
    }

    /** Whether more than one record may enter the step. */
    public boolean takesManyRecords() {
        boolean combined = draft.stages().subList(0, stage.index()).stream().anyMatch(DraftStage::combinesRecords);
        return records.sampled(stage.lane(), stage.before()) > 1
                || (!combined
                        && (records.isTable()
                                || !draft.explanation().recordPath().isEmpty()));
    }

    /** Whether what enters the step may be something other than text. */
    public boolean hasTypedValues() {
        return stage.before() > 0 || !stage.lane().equals(Lane.MAIN) || !records.isUntyped();
    }

    /** The step right after this one, if it is a {@code drop}. */
    public Optional<DraftStage> followingDrop() {
        return draft.neighbourOf(stage, true).filter(next -> next.is("drop"));
    }

    /** Follows an edit of the step's fields, for further edits. Links and samples are then out of date. */
    public void relist(List<WrittenField> fields) {
        output.descendants().forEach(node -> node.written = null);
        fields.forEach(this::addField);
    }

    /** Whether no later step of its lane makes fields. */
    private boolean shapesTarget() {
        return (stage.is(DraftStage.TARGET) && !stage.isSeveralTargets())
                || (stage.hasFields()
                        && draft.stepsOf(stage.lane()).stream()
                                .noneMatch(later -> later.index() > stage.index() && later.hasFields()));
    }

    private void markDropped() {
        followingDrop()
                .ifPresent(drop -> draft.items(drop, drop.verb())
                        .forEach(path -> output.at(path).ifPresent(node -> node.state = TreeNode.State.DROPPED)));
    }

    private void addField(WrittenField field) {
        TreeNode node = output;
        for (String name : field.names()) {
            node = node.child(name);
            node.state = node.isUnmapped() ? TreeNode.State.PRESENT : node.state;
        }
        node.written = field;
        node.repeats |= field.makesList();
    }

    private void link(StepOutline step) {
        if (stage.hasFields()) {
            linkFields(output, step.fields());
        } else if (stage.is("flatten")) {
            linkFlattened(sourcesOf(step.reads()));
        } else if (!stage.usesFile()) {
            sourcesOf(step.reads()).forEach(source -> source.badges.add(stage.verb()));
        }
    }

    private void linkFields(TreeNode parent, List<StepOutline.OutlinedField> fields) {
        for (StepOutline.OutlinedField made : fields) {
            parent.find(made.name()).ifPresent(node -> {
                WrittenField field = node.written;
                if (field != null) {
                    linkField(node, field, made);
                }
                if (field == null || field.nests()) {
                    linkFields(node, made.fields());
                }
            });
        }
    }

    private void linkField(TreeNode node, WrittenField field, StepOutline.OutlinedField made) {
        List<TreeNode> sources = sourcesOf(made.reads());
        node.sources = sources;
        if (field.has(WrittenField.EACH) && !field.wrapsInList()) {
            node.loop = listAmong(sources).orElse(null);
        }
        for (TreeNode source : sources) {
            if (source.equals(node.loop)) {
                links.add(new Link(source.path, node.path, Link.Kind.LOOP));
            } else if (!field.nests()) {
                links.add(new Link(
                        source.path, node.path, source.repeats && node.repeats ? Link.Kind.LOOP : Link.Kind.VALUE));
            }
        }
        if (made.role() != StepOutline.Role.PLAIN && !field.nests()) {
            node.role = made.role();
            node.badges.add(made.role().name().toLowerCase(Locale.ROOT));
        }
        if (!made.reads().lookups().isEmpty() && !field.nests()) {
            node.badges.add("lookup");
        }
        if (field.has(WrittenField.ROWS) || field.has(WrittenField.GROUP)) {
            node.badges.add(field.origin());
        }
        if (field.has("default")) {
            node.badges.add("default");
        }
        if (field.has("type") && !field.has("format") && !field.has("width")) {
            node.type = field.value().textOf("type");
        }
    }

    private void linkFlattened(List<TreeNode> sources) {
        String as = draft.setting(stage, "as");
        listAmong(sources)
                .ifPresent(list -> (as.isEmpty() ? output.at(list.path) : output.find(as)).ifPresent(element -> {
                    links.removeIf(link -> link.to.equals(element.path));
                    links.add(new Link(list.path, element.path, Link.Kind.LOOP));
                    if (!as.isEmpty()) {
                        linkPassed(list, element);
                    }
                }));
    }

    /** An XML element that the sample has only once is a list all the same. */
    private static Optional<TreeNode> listAmong(List<TreeNode> sources) {
        return sources.stream()
                .findFirst()
                .map(first -> sources.stream()
                        .filter(source -> source.repeats && first.isWithin(source))
                        .findFirst()
                        .orElse(first));
    }

    private void linkPassed(TreeNode from, TreeNode to) {
        for (TreeNode target : to.children()) {
            from.find(target.name).filter(unused -> target.written == null).ifPresent(source -> {
                if (!target.hasChildren()) {
                    links.add(new Link(source.path, target.path, Link.Kind.PASSED));
                }
                linkPassed(source, target);
            });
        }
    }

    private List<TreeNode> sourcesOf(StepOutline.Reads reads) {
        return reads.inputPaths().stream()
                .filter(names -> !names.isEmpty())
                .map(this::inputAt)
                .distinct()
                .toList();
    }

    private TreeNode inputAt(List<String> names) {
        TreeNode node = input;
        for (String name : names) {
            TreeNode parent = node;
            node = name.equals(MappingLanguage.TEXT_FIELD) && parent.hasValues
                    ? parent
                    : parent.meantBy(name).orElseGet(() -> {
                        TreeNode absent = parent.child(name);
                        absent.state = sampled ? TreeNode.State.ABSENT : TreeNode.State.PRESENT;
                        return absent;
                    });
        }
        return node;
    }
}
