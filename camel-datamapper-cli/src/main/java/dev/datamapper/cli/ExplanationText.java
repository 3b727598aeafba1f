package dev.datamapper.cli;

import dev.datamapper.engine.Report;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.FieldTree;
import dev.datamapper.tooling.InputOutline;
import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.StepForm;
import dev.datamapper.tooling.StepOutline;
import dev.datamapper.tooling.TargetOutline;
import java.io.IOException;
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
    private final Terminal out;
    private final List<List<String>> rows = new ArrayList<>();

    ExplanationText(Explanation explanation, Terminal out) {
        this.explanation = explanation;
        this.out = out;
    }

    void printMapping(@Nullable FirstRecords preview) throws IOException {
        out.println(out.bold(Objects.requireNonNull(explanation.mapping()).name())
                + explanation.description().map(text -> ": " + text.strip()).orElse(""));
        printSource(preview);
        explanation.inputs().forEach(this::printInput);
        printSteps("Step ", explanation.steps(), 0, preview);
        for (TargetOutline target : explanation.targets()) {
            printSteps("", target.steps(), target.stepsBefore(), preview);
            printTarget(target);
        }
    }

    private void printSteps(String prefix, List<StepOutline> steps, int stepsBefore, @Nullable FirstRecords preview) {
        for (int index = 0; index < steps.size(); index++) {
            addStep(prefix, steps.get(index));
            printRows(preview, stepsBefore + index + 1);
        }
    }

    private void printTarget(TargetOutline target) {
        heading("Target" + (target.name() == null ? "" : " " + target.name()) + ": " + target.format());
        if (target.fileKey() != null) {
            out.println("  a file for each key <- " + sourcesOf(target.fileKey()));
        }
        if (target.maxRecords() != null) {
            out.println("  another file after " + target.maxRecords() + " records");
        }
        if (target.sheetKey() != null) {
            out.println("  a sheet for each key <- " + sourcesOf(target.sheetKey()));
        }
        addFields(target.fields(), "");
        if (target.passesSourceFields()) {
            rows.add(List.of((rows.isEmpty() ? "all fields of the source" : "and the source's other fields")
                    + (target.dropped().isEmpty() ? "" : ", without " + String.join(", ", target.dropped()))));
        }
        printRows(null, 0);
    }

    void printCounts(Report report, boolean partial) {
        heading(partial ? "Counts, for the first " + report.recordsIn() + " records only" : "Counts");
        out.print(report.toString().indent(2));
    }

    private void printSource(@Nullable FirstRecords preview) throws IOException {
        String path = explanation.recordPath();
        heading("Source"
                + explanation.sourceFormat().map(format -> ": " + format).orElse("")
                + (path.isEmpty() ? "" : ", records at " + path));
        FieldTree known = preview != null
                ? preview.source()
                : explanation.sourceDocument().orElse(null);
        if (known != null) {
            addPlaces(known, "");
        } else if (!explanation.steps().isEmpty()) {
            out.println("  The paths that the steps read. With an input, the rest and the types show too.");
            addPlaces(explanation.pathsRead(), "");
        }
        printRows(preview, 0);
    }

    private void printInput(InputOutline input) {
        heading("Input " + input.name() + (input.format() == null ? "" : ": " + input.format()) + ", line "
                + input.line());
        addPlaces(input.pathsRead(), "");
        printRows(null, 0);
        for (StepOutline step : input.steps()) {
            addStep("", step);
            printRows(null, 0);
        }
    }

    private void addStep(String title, StepOutline step) {
        heading(title + step.label() + ", line " + step.line());
        StepForm form = step.form();
        if (form.makesFields() && form.combinesRecords()) {
            addFields(step.fields(), "");
        } else if (!step.reads().sourcePaths().isEmpty() && !form.makesFields()) {
            rows.add(List.of("reads " + sourcesOf(step.reads())));
        }
    }

    private void addPlaces(FieldTree parent, String indent) {
        for (FieldTree place : parent.children()) {
            rows.add(List.of(
                    label(indent, place.name(), place.repeats()), place.type(), String.join(" | ", place.samples())));
            addPlaces(place, indent + "  ");
        }
    }

    private void addFields(List<StepOutline.OutlinedField> fields, String indent) {
        for (StepOutline.OutlinedField field : fields) {
            boolean object = !field.fields().isEmpty();
            rows.add(List.of(
                    label(indent, field.name(), field.repeats()),
                    field.role() == StepOutline.Role.PLAIN
                            ? ""
                            : field.role().name().toLowerCase(Locale.ROOT),
                    object ? "" : "<- " + sourcesOf(field.reads())));
            addFields(field.fields(), indent + "  ");
        }
    }

    private static String label(String indent, String name, boolean repeats) {
        return indent + MessageText.shorten(name, MAX_NAME) + (repeats ? "[]" : "");
    }

    private static String sourcesOf(StepOutline.Reads reads) {
        String sources = Stream.concat(
                        reads.sourcePaths().stream(), reads.lookups().stream().map(name -> "lookup " + name))
                .collect(Collectors.joining(", "));
        return sources.isEmpty() ? "(no source path)" : sources;
    }

    private void heading(String text) {
        out.println("\n" + out.bold(text));
    }

    /** Prints the gathered rows in columns, then the records after a step. */
    private void printRows(@Nullable FirstRecords preview, int step) {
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
