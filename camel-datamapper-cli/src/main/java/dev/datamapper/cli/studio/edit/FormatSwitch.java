package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What follows for the other keys of a source, a lookup or a target from a new format or schema. */
final class FormatSwitch {
    private static final String FORMAT = "format";
    private static final String RECORDS = "records";
    private static final String SCHEMA = "schema";

    private FormatSwitch() {}

    /** Removes what the section's format has no place for, and says so. */
    static YamlDocument withoutForeignKeys(YamlDocument yaml, YamlPath place, boolean isTarget, List<String> notices) {
        YamlSpan section = yaml.at(place).orElse(null);
        String name = section == null ? "" : section.textOf(FORMAT);
        Format format =
                name.isEmpty() && isTarget ? Format.JSON : Format.named(name).orElse(null);
        if (section == null || format == null) {
            return yaml;
        }
        List<String> foreign = new ArrayList<>(MappingLanguage.keysForeignTo(format, isTarget));
        if (foreign.contains(RECORDS) && section.indexOf(RECORDS) >= 0) {
            Stream.of("header", "trailer")
                    .filter(key -> onlyCopiesDocument(yaml, place.child(key)))
                    .forEach(foreign::add);
        }
        if (section.textOf(SCHEMA).toLowerCase(Locale.ROOT).endsWith(".xsd") && !format.equals(Format.XML)) {
            foreign.add(SCHEMA);
        }
        List<String> removed = section.keys().stream().filter(foreign::contains).toList();
        if (!removed.isEmpty()) {
            notices.add("Removed what " + format + " has no place for: " + String.join(", ", removed) + ".");
        }
        return yaml.removeAll(place, removed);
    }

    /** Gives a target the format, the root and the path of the records that its schema has. */
    static YamlDocument fittedToSchema(YamlDocument start, DraftStage stage, Resource schema, List<String> notices) {
        YamlSpan proposed = proposalFor(schema).orElse(null);
        if (proposed == null) {
            return start;
        }
        YamlSpan section = start.at(stage.place()).orElseThrow();
        boolean keepsFormat = proposed.textOf(FORMAT).equals(Format.JSON.toString())
                && section.textOf(FORMAT).matches("|jsonl?");
        YamlDocument yaml = start;
        // What stands beside the records in the schema is mapped in the trees too, so the whole document is the record.
        boolean whole = proposed.indexOf("header") >= 0 || proposed.indexOf("trailer") >= 0;
        List<String> taken = new ArrayList<>(keepsFormat ? List.of() : List.of(FORMAT));
        if (!section.textOf(FORMAT).equals(Format.JSONL.toString()) || !keepsFormat) {
            Stream.of("root", "namespaces", RECORDS)
                    .filter(key -> proposed.indexOf(key) >= 0 && !(whole && key.equals(RECORDS)))
                    .forEach(taken::add);
        }
        if (onlyCopiesDocument(yaml, stage.place().child("header"))
                || onlyCopiesDocument(yaml, stage.place().child("trailer"))) {
            yaml = yaml.removeAll(
                    stage.place(),
                    Stream.of(RECORDS, "header", "trailer")
                            .filter(key -> key.equals(RECORDS)
                                    || onlyCopiesDocument(start, stage.place().child(key)))
                            .toList());
        }
        for (String key : taken) {
            if (key.equals(FORMAT) || yaml.at(stage.place().child(key)).isEmpty()) {
                yaml = yaml.put(
                        stage.place().child(key),
                        YamlFragment.copyOf(proposed.child(key).orElseThrow()));
            }
        }
        return withoutForeignKeys(yaml, stage.place(), true, notices);
    }

    private static Optional<YamlSpan> proposalFor(Resource schema) {
        try {
            return Sample.ofSchema(schema)
                    .flatMap(sample -> YamlDocument.parse(sample.scaffoldToward(sample)))
                    .flatMap(mapping -> mapping.at(YamlPath.of(DraftStage.TARGET)));
        } catch (DataMapperException withoutFields) {
            return Optional.empty();
        }
    }

    /** A new mapping keeps what its sample has beside the records that way. As a line above a table, it would be a surprise. */
    private static boolean onlyCopiesDocument(YamlDocument yaml, YamlPath fields) {
        List<WrittenField> outermost = WrittenField.under(yaml, fields).stream()
                .filter(field -> field.place().parent().equals(fields))
                .toList();
        return !outermost.isEmpty()
                && outermost.stream()
                        .allMatch(field -> yaml.sourceOf(field.value()).contains("$document."));
    }
}
