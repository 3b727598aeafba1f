package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.engine.Report;
import dev.datamapper.tooling.PreviewValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The preview.
 *
 * @param firstRecords how many were read, when the sample has more
 * @param records those that the chosen stage gives
 */
public record PreviewView(
        @Nullable String failure,
        List<String> missingPaths,
        @Nullable Long firstRecords,
        @Nullable Records records,
        @Nullable OutputView output,
        TableView rejects) {

    private static final int MAX_TEXT = 50_000;
    private static final PreviewValue BLANK = PreviewValue.parse("\"\"");

    /** @param text the first ones as JSON, one a line */
    public record Records(TableView table, String text) {}

    /**
     * @param text null for a format that is not text, for which the table stands in
     * @param files how many the text shows the first of; null for an output that is not several files
     */
    public record OutputView(
            String format,
            @Nullable String text,
            TableView table,
            boolean cut,
            @Nullable Long files) {}

    public static PreviewView none(String failure) {
        return new PreviewView(failure, List.of(), null, null, null, TableView.of(List.of(), 0));
    }

    public static PreviewView of(PreviewResult trial, DraftStage stage) {
        Report report = trial.report();
        if (report == null) {
            return none(String.valueOf(trial.failure()));
        }
        Long count = trial.countAfter(stage.after());
        List<PreviewValue> records = trial.recordsAfter(stage.after());
        return new PreviewView(
                trial.failure(),
                report.missingPaths(),
                trial.partial() ? report.recordsIn() : null,
                count == null ? null : new Records(TableView.ofRecords(records, count), asText(records)),
                output(trial, report),
                TableView.of(
                        trial.rejects().stream().map(PreviewView::rejectRow).toList(), report.recordsRejected()));
    }

    private static @Nullable OutputView output(PreviewResult trial, Report report) {
        PreviewResult.WrittenPreview written = trial.output();
        if (written == null) {
            return null;
        }
        List<PreviewValue> rows =
                written.text() == null ? trial.recordsAfter(report.steps().size()) : List.of();
        return new OutputView(
                written.format().toString(),
                written.text(),
                TableView.ofRecords(rows, report.recordsOut()),
                written.cut(),
                written.files());
    }

    private static String asText(List<PreviewValue> records) {
        StringBuilder text = new StringBuilder();
        int shown = 0;
        for (; shown < Math.min(records.size(), TableView.MAX_ROWS) && text.length() < MAX_TEXT; shown++) {
            text.append(records.get(shown).json()).append('\n');
        }
        boolean cut = shown < records.size() || text.length() > MAX_TEXT;
        return cut ? text.substring(0, Math.min(text.length(), MAX_TEXT)) + "…" : text.toString();
    }

    private static Map<String, PreviewValue> rejectRow(PreviewValue reject) {
        Map<String, PreviewValue> entry = reject.fields();
        Map<String, PreviewValue> row = new LinkedHashMap<>();
        row.put("Record", entry.getOrDefault("position", BLANK));
        row.put("Line", entry.getOrDefault("line", BLANK));
        row.put("Step", entry.getOrDefault("step", BLANK));
        row.put("Field", entry.getOrDefault("field", BLANK));
        row.put("Reason", entry.getOrDefault("error", BLANK));
        row.put("As it entered the step", entry.getOrDefault("record", BLANK));
        row.replaceAll((column, value) -> value.text() == null ? BLANK : value);
        return row;
    }
}
