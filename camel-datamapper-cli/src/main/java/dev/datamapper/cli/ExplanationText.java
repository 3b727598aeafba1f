package dev.datamapper.cli;

import dev.datamapper.cli.scaffold.Sample;
import dev.datamapper.cli.scaffold.SampleOptions;
import dev.datamapper.cli.tree.DeclaredTrees;
import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.cli.tree.FieldType;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.engine.Report;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Wording;
import dev.datamapper.step.StepType;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.value.Name;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out what {@code explain} shows. */
final class ExplanationText {

    private static final int MAX_NAME = 60;

    private final Explanation explanation;
    private final MappingDefinition definition;
    private final Terminal out;
    private final List<List<String>> rows = new ArrayList<>();

    ExplanationText(Explanation explanation, Terminal out) {
        this.explanation = explanation;
        this.definition = Objects.requireNonNull(explanation.definition());
        this.out = out;
    }

    void printMapping(@Nullable Preview preview) throws IOException {
        out.println(out.bold(definition.name())
                + (definition.description() == null
                        ? ""
                        : ": " + definition.description().strip()));
        printSource(preview);
        List<Explanation.StepOutline> steps = explanation.steps();
        for (int index = 0; index < steps.size(); index++) {
            Explanation.StepOutline step = steps.get(index);
            heading("Step " + step.definition().label() + ", line "
                    + step.definition().position().line());
            StepType type = step.definition().type();
            if (type.makesFields() && type.traits().combinesRecords()) {
                addFields(step.output(), "");
            } else if (!step.reads().lineage().isEmpty() && !type.makesFields()) {
                rows.add(List.of("reads " + sourcesOf(step.reads())));
            }
            printRows(preview, index + 1);
        }
        heading("Target: " + definition.target().options().format());
        Outline output = steps.isEmpty() ? null : steps.get(steps.size() - 1).output();
        if (output != null) {
            addFields(output, "");
        }
        if (output == null || !output.sources().isEmpty()) {
            rows.add(List.of(rows.isEmpty() ? "all fields of the source" : "and the source's other fields"));
        }
        printRows(null, 0);
    }

    void printCounts(Report report, boolean partial) {
        heading(partial ? "Counts, for the first " + report.recordsIn() + " records only" : "Counts");
        out.print(report.toString().indent(2));
    }

    private void printSource(@Nullable Preview preview) throws IOException {
        SourceDefinition source = definition.source();
        List<Name> path =
                source.records() == null ? List.of() : source.records().names();
        Format format = source.options().format();
        heading("Source" + (format == null ? "" : ": " + format)
                + (path.isEmpty()
                        ? ""
                        : path.stream().map(Name::toString).collect(Collectors.joining(".", ", records at ", ""))));
        if (preview != null) {
            addPlaces(preview.source(), "");
        } else if (source.schema() != null) {
            addPlaces(DeclaredTrees.of(Structure.ofSchema(source.schema().resource(), Limits.DEFAULT)), "");
        } else if (source.sample() != null) {
            Path sample = Path.of(source.sample().resource().location());
            addPlaces(Sample.read(sample, SampleOptions.of(source.options())).document(), "");
        } else if (!explanation.steps().isEmpty()) {
            out.println("  The paths that the steps read. With an input, the rest and the types show too.");
            addPlaces(DeclaredTrees.of(explanation.steps().get(0).input()), "");
        }
        printRows(preview, 0);
    }

    private void addPlaces(FieldTree parent, String indent) {
        for (FieldTree place : parent.children()) {
            rows.add(List.of(
                    label(indent, place.name(), place.repeats()),
                    place.type() == FieldType.UNKNOWN ? "" : place.type().toString(),
                    String.join(" | ", place.samples())));
            addPlaces(place, indent + "  ");
        }
    }

    private void addFields(Outline outline, String indent) {
        for (MadeField field : outline.fields()) {
            boolean object = !field.outline().fields().isEmpty();
            rows.add(List.of(
                    label(indent, field.name(), field.repeats()),
                    field.role() == MadeField.Role.PLAIN
                            ? ""
                            : field.role().name().toLowerCase(Locale.ROOT),
                    object ? "" : "<- " + sourcesOf(field.reads())));
            addFields(field.outline(), indent + "  ");
        }
    }

    private static String label(String indent, String name, boolean repeats) {
        return indent + Wording.shorten(name, MAX_NAME) + (repeats ? "[]" : "");
    }

    private static String sourcesOf(PathReads reads) {
        String sources = Stream.concat(
                        reads.lineage().stream().map(SourcePath::toString),
                        reads.lookups().stream().map(name -> "lookup " + name))
                .collect(Collectors.joining(", "));
        return sources.isEmpty() ? "(no source path)" : sources;
    }

    private void heading(String text) {
        out.println("\n" + out.bold(text));
    }

    /** Prints the gathered rows in columns, then the records after a step. */
    private void printRows(@Nullable Preview preview, int step) {
        int[] widths = new int[2];
        rows.stream()
                .filter(row -> row.size() > widths.length)
                .forEach(row -> Arrays.setAll(
                        widths,
                        column -> Math.max(widths[column], row.get(column).length())));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                int padding = column < widths.length
                        ? widths[column] - row.get(column).length()
                        : 0;
                line.append("  ").append(row.get(column)).append(" ".repeat(Math.max(0, padding)));
            }
            out.println(line.toString().stripTrailing());
        }
        rows.clear();
        if (preview != null) {
            preview.after(step).forEach(record -> out.println("  > " + record));
        }
    }
}
