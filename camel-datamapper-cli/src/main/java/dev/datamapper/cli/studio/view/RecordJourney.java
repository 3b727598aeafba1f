package dev.datamapper.cli.studio.view;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.PreviewValue;
import dev.datamapper.tooling.RunTrace;
import dev.datamapper.tooling.TracedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One source record, and all that each step made of it, with every field.
 *
 * @param number its place in the body; 0 for a record that came from elsewhere
 * @param last the number of the last record that the preview has read
 */
public record RecordJourney(String title, long number, long last, List<Leg> legs) {
    private static final int MAX_RECORDS = 20;
    private static final int MAX_FIELDS = 5_000;
    private static final int MAX_TEXT = 10_000;

    /** @param outcome such as {@code 2 records, 1 left out} */
    public record Leg(String step, String outcome, List<WholeRecord> records) {}

    /** @param reason why it was rejected; null for one that the step gave */
    public record WholeRecord(@Nullable String reason, boolean chosen, List<NamedValue> fields) {}

    public record NamedValue(String name, @Nullable String text, boolean atFault) {}

    public static RecordJourney of(RunTrace trace, Explanation explanation, RecordHandle handle) {
        RunTrace.Station source = new RunTrace.Station(Lane.MAIN, 0);
        List<RunTrace.TracedReject> unread = trace.rejects().stream()
                .filter(reject -> reject.station().equals(source))
                .toList();
        Optional<RunTrace.TracedReject> reject = switch (handle.kind()) {
            case TRACED -> Optional.empty();
            case REJECT ->
                trace.rejects().stream().skip(Math.max(0, handle.number())).findFirst();
            case SOURCE ->
                unread.stream().filter(each -> each.number() == handle.number()).findFirst();
        };
        Optional<TracedRecord> record = switch (handle.kind()) {
            case TRACED -> trace.record(handle.number());
            case REJECT -> reject.map(RunTrace.TracedReject::record);
            case SOURCE ->
                trace.after(source).stream()
                        .filter(each -> each.number() == handle.number())
                        .findFirst();
        };
        long last = trace.countAfter(source) + unread.size();
        Legs legs = new Legs(trace, explanation, reject.isPresent() ? reject.get() : record.orElse(null));
        if (record.isPresent()) {
            TracedRecord root = record.get().root();
            List<Leg> way = new ArrayList<>();
            if (root.station().step() < 0) {
                way.add(new Leg("in the sample", "", List.of(legs.whole(root))));
            }
            trace.follow(root).forEach(passage -> way.add(legs.of(passage)));
            return titled(root.station(), root.number(), root.line(), last, way);
        }
        RunTrace.TracedReject alone =
                reject.orElseThrow(() -> new DataMapperException("The preview has no such record."));
        Leg only = legs.of(new RunTrace.Passage(alone.station(), List.of(), 0, List.of(alone)));
        return titled(alone.station(), alone.number(), alone.line(), last, List.of(only));
    }

    private static RecordJourney titled(RunTrace.Station start, long number, long line, long last, List<Leg> legs) {
        boolean ofInput = start.lane().kind() == Lane.Kind.INPUT;
        String title = (number == 0 ? "A record" : "Record " + number)
                + (ofInput ? " of " + start.lane().name() : "")
                + (line == 0 ? "" : ", line " + line);
        return new RecordJourney(title, ofInput ? 0 : number, last, legs);
    }

    /** @param chosen the record or the reject that the user has opened */
    private record Legs(
            RunTrace trace,
            Explanation explanation,
            @Nullable Object chosen) {
        Leg of(RunTrace.Passage passage) {
            String outcome = Stream.of(
                            passage.records().isEmpty()
                                    ? ""
                                    : PreviewPage.counted(passage.records().size(), "record"),
                            passage.leftOut() == 0 ? "" : passage.leftOut() + " left out",
                            passage.rejects().isEmpty() ? "" : passage.rejects().size() + " rejected")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            return new Leg(
                    trace.labelOf(passage.station()),
                    outcome,
                    Stream.concat(
                                    first(passage.rejects()).map(this::whole),
                                    first(passage.records()).map(this::whole))
                            .toList());
        }

        private <T> Stream<T> first(List<T> all) {
            return Stream.concat(
                    all.stream().limit(MAX_RECORDS),
                    all.stream().skip(MAX_RECORDS).filter(each -> each.equals(chosen)));
        }

        WholeRecord whole(TracedRecord record) {
            return new WholeRecord(null, record.equals(chosen), fieldsOf(record.value(), Set.of()));
        }

        private WholeRecord whole(RunTrace.TracedReject reject) {
            return new WholeRecord(
                    (reject.field() == null ? "" : reject.field() + ": ") + reject.reason(),
                    reject.equals(chosen),
                    fieldsOf(
                            reject.value(),
                            RecordFields.atFault(reject, explanation).keySet()));
        }

        private static List<NamedValue> fieldsOf(PreviewValue record, Set<String> atFault) {
            Map<String, PreviewValue> leaves = RecordFields.leaves(record);
            List<NamedValue> fields = new ArrayList<>();
            leaves.forEach((name, value) -> {
                if (fields.size() < MAX_FIELDS || atFault.contains(name)) {
                    String text = value.text();
                    fields.add(new NamedValue(
                            name,
                            text == null || text.length() <= MAX_TEXT ? text : text.substring(0, MAX_TEXT) + "…",
                            atFault.contains(name)));
                }
            });
            if (fields.size() < leaves.size()) {
                fields.add(
                        new NamedValue("…", PreviewPage.counted(leaves.size() - fields.size(), "more value"), false));
            }
            return fields;
        }
    }
}
