package dev.datamapper.scaffold;

import dev.datamapper.definition.FormatTrait;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.problem.SourceException;
import dev.datamapper.survey.SampleFindings;
import dev.datamapper.survey.SampleOptions;
import dev.datamapper.survey.YamlScalars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.xml.namespace.QName;

/** Writes a mapping that runs as it is on the sample, for people to cut down and rename. */
public final class Scaffold {

    private static final int FIELD_LEVEL = 3;

    private final YamlText yaml = new YamlText();
    private final SampleLayout source;
    private final FieldListing listing;

    private Scaffold(SampleFindings sample) {
        source = new SampleLayout(sample);
        listing = new FieldListing(yaml, sample.format());
        yaml.line(0, "source:");
        if (sample.format().has(FormatTrait.UNNAMED_COLUMNS)) {
            yaml.line(1, "# The mapping before tells this one its columns and their widths.");
        } else {
            yaml.line(1, "format: " + sample.format());
        }
        if (!source.path.isEmpty()) {
            yaml.line(1, "records: " + YamlScalars.of(source.sourcePath()));
        }
        sample.options().lines().forEach(option -> yaml.line(1, option));
    }

    /**
     * The mapping for a sample in UTF-8, an XSD or a JSON Schema.
     *
     * @throws DataMapperException when the file cannot be read as one of these
     */
    public static String of(Path sample) throws IOException {
        return of(SampleFindings.read(sample, SampleOptions.NONE));
    }

    /** A mapping to JSON that keeps every field. */
    public static String of(SampleFindings sample) {
        Scaffold scaffold = new Scaffold(sample);
        scaffold.copyRecord();
        scaffold.copyEnvelope();
        return scaffold.yaml.toString();
    }

    /** A mapping to the structure of a destination, with sources proposed by their names. */
    public static String toward(SampleFindings sample, SampleFindings destination) {
        SampleLayout target = new SampleLayout(destination);
        if (!target.record().place().hasChildren()) {
            throw new SourceException("the destination's sample has no fields");
        }
        Scaffold scaffold = new Scaffold(sample);
        scaffold.propose(target);
        return scaffold.yaml.toString();
    }

    private void copyRecord() {
        SourceField record = source.record();
        List<SourceField> fields = record.children();
        Set<String> names = fields.stream().map(SourceField::name).collect(Collectors.toSet());
        List<SourceField> readable = fields.stream()
                .filter(field -> YamlText.canSpell(field.name())
                        && !source.sample.partialColumns().contains(field.name()))
                .toList();
        yaml.line(0, "");
        if (listing.isObject(record.place()) && readable.size() == fields.size()) {
            yaml.line(0, "steps:");
            yaml.line(1, "- map:");
            listing.fieldsOf(FIELD_LEVEL, record);
        } else if (source.sample.format().isTable() && !readable.isEmpty()) {
            yaml.line(0, "steps:");
            yaml.line(1, "- set:  # also keeps the columns that only some sheets have, or that no path can name");
            readable.forEach(field -> listing.field(FIELD_LEVEL, YamlText.targetName(field.name()), field));
        } else {
            yaml.line(0, "# The records have no fixed set of names, so they pass unchanged.");
            return;
        }
        Set<String> taken = new HashSet<>(names);
        for (SourceField field : source.inherited) {
            String name = field.name();
            while (!taken.add(name)) {
                name = "Parent" + name;
            }
            listing.field(FIELD_LEVEL, YamlText.targetName(name), field);
        }
        List<String> lists = listing.listsIn(record).toList();
        if (!lists.isEmpty()) {
            yaml.line(0, "");
            yaml.line(1, "# For one record per element of a list, take the # from its line.");
            lists.forEach(list -> yaml.line(1, "# - flatten: " + YamlScalars.of(list)));
        }
    }

    private void copyEnvelope() {
        yaml.line(0, "");
        yaml.line(0, "target:");
        yaml.line(1, "format: json");
        if (!source.envelope.isEmpty()) {
            yaml.line(1, "# What the source has beside its records. For a plain list, remove all below.");
            yaml.line(1, "records: " + YamlScalars.of(source.targetPath()));
            envelope(source, field -> listing.field(2, source.targetName(field), field));
        }
    }

    private void propose(SampleLayout target) {
        SampleTree record = target.record().place();
        List<SourceCandidate> once = SourceCandidate.among(source.envelope, Set.of());
        List<SourceCandidate> sources = new ArrayList<>(SourceCandidate.among(
                source.record().children(),
                SourceCandidate.with(Set.of(), source.record().name())));
        sources.addAll(SourceCandidate.among(source.inherited, Set.of()));
        yaml.line(0, "");
        yaml.line(0, "steps:");
        FieldMatcher matcher = new FieldMatcher(record.name());
        matcher.alignPaths(source.sample.document(), target.sample.document());
        matcher.alignPaths(source.record().place(), record);
        Optional<SourceCandidate> flattened = matcher.listToFlatten(record, sources)
                .filter(list -> record.repeats()
                        && listing.listsIn(target.record()).findAny().isEmpty());
        flattened.ifPresent(list -> {
            yaml.line(1, "- flatten: " + YamlScalars.of(list.field().path()));
            sources.addAll(list.within(list.field()));
        });
        once.forEach(candidate -> sources.add(candidate.fromElement()));
        FieldMatcher.Match fields = matcher.matchRecord(record, sources);
        Map<SourceField, FieldMatcher.Match> beside = target.envelope.stream()
                .collect(Collectors.toMap(field -> field, field -> matcher.match(field.place(), Set.of(), once)));
        FieldProposals proposals = new FieldProposals(yaml, matcher);
        yaml.line(1, "- map:");
        proposals.fieldsOf(FIELD_LEVEL, fields);

        yaml.line(0, "");
        yaml.line(0, "target:");
        yaml.line(1, "format: " + target.sample.format());
        QName root = target.sample.root();
        if (root != null) {
            yaml.line(1, "root: " + YamlScalars.of(root.getLocalPart()));
            if (!root.getNamespaceURI().isEmpty()) {
                yaml.line(1, "namespaces: {'': " + YamlScalars.of(root.getNamespaceURI()) + "}");
            }
        }
        if (!target.path.isEmpty()) {
            yaml.line(1, "records: " + YamlScalars.of(target.targetPath()));
        }
        if (!record.repeats()) {
            yaml.line(1, "single: true  # the destination holds one record, so a source with several fails");
        } else if (!source.record().place().repeats()) {
            yaml.line(1, "single: false");
        }
        envelope(
                target,
                field -> proposals.field(2, target.targetName(field), Objects.requireNonNull(beside.get(field))));
    }

    private void envelope(SampleLayout layout, Consumer<SourceField> write) {
        for (boolean after : new boolean[] {false, true}) {
            if (!layout.envelope(after).isEmpty()) {
                yaml.line(1, after ? "trailer:" : "header:");
                layout.envelope(after).forEach(write);
            }
        }
    }
}
