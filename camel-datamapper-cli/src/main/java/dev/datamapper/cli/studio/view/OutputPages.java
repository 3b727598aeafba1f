package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.preview.OutputPart;
import dev.datamapper.cli.studio.preview.PreviewResult;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.PreviewValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tab of the preview that shows the final output, one file or sheet at a time. */
final class OutputPages {
    private static final String VALUES = "Headers and parameters";

    private OutputPages() {}

    /** @param lane its first file is the default */
    static PreviewPage of(PreviewResult trial, Lane lane, PreviewChoice choice) {
        List<OutputPart> output = trial.output();
        if (output == null || trial.failure() != null) {
            return PreviewPage.BLANK;
        }
        List<PickOption> parts = new ArrayList<>();
        output.forEach(part -> parts.add(new PickOption(part.title(), part.title(), "")));
        if (!trial.values().isEmpty()) {
            parts.add(new PickOption(VALUES, VALUES, ""));
            if (VALUES.equals(choice.part())) {
                return values(trial.values(), choice.page()).among(parts, VALUES);
            }
        }
        return Stream.of(
                        output.stream().filter(part -> part.title().equals(choice.part())),
                        output.stream().filter(part -> lane.equals(Lane.target(part.target()))),
                        output.stream())
                .flatMap(candidates -> candidates)
                .findFirst()
                .map(part -> pageOf(part, choice.page()).among(parts, part.title()))
                .orElseGet(() -> PreviewPage.saying("No files").among(parts, ""));
    }

    private static PreviewPage pageOf(OutputPart part, int page) {
        String text = part.text();
        if (text != null) {
            return PreviewPage.ofText(text, part.cut(), part.format().toString(), page);
        }
        List<Integer> numbers = IntStream.range(0, part.rows().size()).boxed().toList();
        return PreviewPage.ofRows(
                numbers,
                numbers.size(),
                part.cut() ? "first row" : "row",
                page,
                rows -> TableView.of(rows, index -> cellsOf(index, part.rows().get(index)), List.of()));
    }

    private static Map<String, ?> cellsOf(int index, PreviewValue row) {
        Map<String, Object> cells = new LinkedHashMap<>(Map.of("", index + 1));
        for (PreviewValue cell : Objects.requireNonNull(row.elements())) {
            cells.put(lettersOf(cells.size() - 1), cell.text() == null ? "" : cell);
        }
        return cells;
    }

    private static String lettersOf(int column) {
        return (column < 26 ? "" : lettersOf(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    private static PreviewPage values(Map<String, String> values, int page) {
        return PreviewPage.ofRows(
                List.copyOf(values.entrySet()),
                values.size(),
                "value",
                page,
                rows -> TableView.of(
                        rows, row -> new TreeMap<>(Map.of("Name", row.getKey(), "Value", row.getValue())), List.of()));
    }
}
