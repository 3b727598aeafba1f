package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.tree.DeclaredTrees;
import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.value.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a mapping's schemas say about one record. */
final class Schemas {
    private Schemas() {}

    static Optional<Structure> sourceRecord(Explanation explanation) {
        return Optional.ofNullable(explanation.definition())
                .map(MappingDefinition::source)
                .flatMap(source -> {
                    SourceDefinition.RecordPath records = source.records();
                    return read(source.schema(), null)
                            .flatMap(top -> follow(top, records == null ? List.of() : records.names()));
                });
    }

    static Optional<Structure> targetRecord(Explanation explanation) {
        return Optional.ofNullable(explanation.definition())
                .map(MappingDefinition::target)
                .flatMap(target -> {
                    WriteOptions options = target.options();
                    List<Name> path = options.records().stream()
                            .map(name -> Name.of(name.substring(name.indexOf(':') + 1)))
                            .toList();
                    return read(target.schema(), options.root())
                            .flatMap(top -> path.isEmpty() && options.format() == Format.XML
                                    ? follow(top, List.of(Name.of(Envelope.DEFAULT_XML_RECORD)))
                                            .or(() -> Optional.of(top))
                                    : follow(top, path));
                });
    }

    /** Adds what the schema has and the records lack. A field counts as required once its parent is there or required. */
    static void addUnmapped(TreeNode record, Structure schema) {
        addUnmapped(record, DeclaredTrees.of(schema), schema);
    }

    private static void addUnmapped(TreeNode node, FieldTree declared, Structure schema) {
        int rank = 0;
        Map<String, Structure.Child> details = new HashMap<>();
        schema.children().forEach(child -> details.putIfAbsent(child.key().name(), child));
        for (FieldTree place : declared.children()) {
            Structure.Child detail = Objects.requireNonNull(details.get(place.name()));
            TreeNode child = node.meantBy(place.name()).orElseGet(() -> {
                TreeNode unmapped = node.child(place.name());
                unmapped.describe(place);
                boolean required = detail.required() && node.state != TreeNode.State.UNMAPPED;
                unmapped.state = required ? TreeNode.State.REQUIRED : TreeNode.State.UNMAPPED;
                return unmapped;
            });
            child.rank = rank++;
            addUnmapped(child, place, detail.structure());
        }
    }

    private static Optional<Structure> read(@Nullable FileReference schema, @Nullable String root) {
        try {
            return Optional.ofNullable(schema).map(file -> Structure.ofSchema(file.resource(), Limits.DEFAULT, root));
        } catch (ValueException | DataMapperException reportedAsMappingError) {
            return Optional.empty();
        }
    }

    private static Optional<Structure> follow(Structure top, List<Name> path) {
        Optional<Structure> place = Optional.of(top);
        for (Name name : path) {
            place = place.flatMap(above -> above.child(name)).map(Structure.Child::structure);
        }
        return place;
    }
}
