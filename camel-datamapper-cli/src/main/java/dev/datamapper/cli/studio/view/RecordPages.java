package dev.datamapper.cli.studio.view;

import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.RunTrace;
import dev.datamapper.tooling.TracedRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tabs of the preview that list records: those of a step, those that were left out, and the rejects. */
record RecordPages(RunTrace trace, Explanation explanation, PreviewChoice choice) {
    private static final String ALL_STEPS = "all";

    private record LeftOutRecord(RunTrace.Station by, TracedRecord record) {}

    PreviewPage after(RunTrace.Station station) {
        if (!trace.reaches(station)) {
            return PreviewPage.BLANK;
        }
        PreviewPage page = PreviewPage.ofRows(
                trace.after(station),
                trace.countAfter(station),
                "record",
                choice.page(),
                rows -> TableView.of(
                        rows,
                        row -> RecordFields.columns(row.value()),
                        rows.stream().map(RecordHandle::of).toList()));
        TableView table = page.table();
        return choice.tab() == PreviewChoice.Tab.TABLE || table == null
                ? page
                : page.showing(
                        table.handles().stream()
                                .map(handle -> trace.record(handle.number())
                                                .orElseThrow()
                                                .value()
                                                .json() + "\n")
                                .collect(Collectors.joining()),
                        "jsonl");
    }

    long countLeftOut() {
        return trace.stations().stream()
                .mapToLong(station -> trace.leftOutBy(station).size())
                .sum();
    }

    PreviewPage leftOut() {
        List<LeftOutRecord> all = trace.stations().stream()
                .flatMap(station -> trace.leftOutBy(station).stream().map(record -> new LeftOutRecord(station, record)))
                .toList();
        return all.isEmpty()
                ? PreviewPage.saying("No step left a record out")
                : byStep(
                        all,
                        LeftOutRecord::by,
                        "record",
                        rows -> TableView.of(
                                rows,
                                this::cellsOf,
                                rows.stream()
                                        .map(row -> RecordHandle.of(row.record))
                                        .toList()));
    }

    PreviewPage rejects() {
        List<RunTrace.TracedReject> rejects = trace.rejects();
        return byStep(
                IntStream.range(0, rejects.size()).boxed().toList(),
                index -> rejects.get(index).station(),
                "reject",
                rows -> TableView.of(
                        rows,
                        index -> cellsOf(rejects.get(index)),
                        rows.stream()
                                .map(index -> new RecordHandle(RecordHandle.Kind.REJECT, index))
                                .toList()));
    }

    private <R> PreviewPage byStep(
            List<R> all, Function<R, RunTrace.Station> stationOf, String noun, Function<List<R>, TableView> table) {
        Map<RunTrace.Station, List<R>> byStation = all.stream().collect(Collectors.groupingBy(stationOf));
        List<PickOption> parts = new ArrayList<>(List.of(new PickOption(ALL_STEPS, "All steps", "")));
        List<R> shown = all;
        String part = ALL_STEPS;
        for (RunTrace.Station station : trace.stations()) {
            List<R> rows = byStation.get(station);
            if (rows != null) {
                parts.add(new PickOption(station.toString(), trace.labelOf(station) + " (" + rows.size() + ")", ""));
                if (station.toString().equals(choice.part())) {
                    shown = rows;
                    part = station.toString();
                }
            }
        }
        return PreviewPage.ofRows(shown, shown.size(), noun, choice.page(), table)
                .among(parts, part);
    }

    private Map<String, ?> cellsOf(LeftOutRecord row) {
        Map<String, Object> cells = new LinkedHashMap<>();
        cells.put("Left out by", trace.labelOf(row.by));
        cells.putAll(RecordFields.columns(row.record.value()));
        return cells;
    }

    private Map<String, ?> cellsOf(RunTrace.TracedReject reject) {
        Map<String, Object> cells = new LinkedHashMap<>();
        cells.put("Record", reject.number() == 0 ? "" : reject.number());
        cells.put("Line", reject.line() == 0 ? "" : reject.line());
        cells.put("Step", trace.labelOf(reject.station()));
        cells.put("Field", Objects.requireNonNullElse(reject.field(), ""));
        cells.put("Reason", reject.reason());
        cells.put(
                "It read",
                MessageText.shorten(
                        RecordFields.atFault(reject, explanation).entrySet().stream()
                                .map(field ->
                                        field.getKey() + ": " + field.getValue().json())
                                .collect(Collectors.joining(", ")),
                        300));
        return cells;
    }
}
