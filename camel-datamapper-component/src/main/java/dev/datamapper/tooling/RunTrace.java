package dev.datamapper.tooling;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedOutput;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.Wording;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.StepChain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What became of each record in one {@link PreviewRun}. A record that leaves a step gets a mark in its origin, which all steps
 * hand on, so that what they make of it can be linked to it.
 */
public final class RunTrace {
    /** At each station, and of the rejects. Further ones are only counted. */
    private static final int MAX_KEPT = 20_000;

    /** @param step 0 for what enters the lane's steps, then those from 1; one more is what takes the lane's records */
    public record Station(Lane lane, int step) {
        Station next() {
            return new Station(lane, step + 1);
        }
    }

    /**
     * @param station where it was rejected
     * @param position in the mapping
     * @param number of its source record, from 1; 0 without one
     * @param value as the run's rejects have it
     * @param record null for one that the source could not read
     */
    public record TracedReject(
            Station station,
            Position position,
            @Nullable String field,
            String reason,
            long number,
            long line,
            PreviewValue value,
            @Nullable TracedRecord record) {}

    /**
     * @param position where the mapping reads it
     * @param hint what the records have instead, to follow a message; may be empty
     */
    public record MissedPath(String path, @Nullable Position position, String hint) {}

    /**
     * What one step did with a source record.
     *
     * @param records those that it gave
     * @param leftOut how many of the source record's it left out
     */
    public record Passage(Station station, List<TracedRecord> records, long leftOut, List<TracedReject> rejects) {}

    private static final int MAX_HINTS = 3;
    private static final Station BEFORE_SOURCE = new Station(Lane.MAIN, -1);

    private final Map<Lane, Integer> stepCounts = new LinkedHashMap<>();
    private final Map<Station, String> labels = new LinkedHashMap<>();
    private final Map<Station, Stop> stops = new HashMap<>();
    private final List<TracedRecord> all = new ArrayList<>();
    private final List<TracedReject> rejects = new ArrayList<>();
    private final Map<SourcePath, MissedPath> missed = new LinkedHashMap<>();

    private final List<SourcePath> columns = new ArrayList<>();

    private static final class Stop {
        final List<TracedRecord> kept = new ArrayList<>();
        long count;
    }

    /** In the order in which records pass them. */
    public List<Station> stations() {
        return List.copyOf(labels.keySet());
    }

    /** As errors name it. */
    public String labelOf(Station station) {
        return labels.getOrDefault(station, "");
    }

    /** Whether the run had so many steps in that lane. */
    public boolean reaches(Station station) {
        return station.step <= stepCounts.getOrDefault(station.lane, -1);
    }

    /** The first of the records that left a step. */
    public List<TracedRecord> after(Station station) {
        return stops.getOrDefault(station, new Stop()).kept;
    }

    public long countAfter(Station station) {
        return stops.getOrDefault(station, new Stop()).count;
    }

    /** Those of which the step made nothing, and that it did not reject. For the source, those that its filter left out. */
    public List<TracedRecord> leftOutBy(Station station) {
        return reaches(station)
                ? after(new Station(station.lane, station.step - 1)).stream()
                        .filter(TracedRecord::isLeftOut)
                        .toList()
                : List.of();
    }

    public List<TracedReject> rejects() {
        return rejects;
    }

    public List<MissedPath> missedPaths() {
        return List.copyOf(missed.values());
    }

    public Optional<TracedRecord> record(long id) {
        return id < 1 || id > all.size() ? Optional.empty() : Optional.of(all.get((int) id - 1));
    }

    /** The way of a record and of all that was made of it, up to the targets. */
    public List<Passage> follow(TracedRecord start) {
        Set<TracedRecord> way = new LinkedHashSet<>(List.of(start));
        Deque<TracedRecord> open = new ArrayDeque<>(way);
        while (!open.isEmpty()) {
            open.remove().group.successors.stream().filter(way::add).forEach(open::add);
        }
        Set<TracedRecord> groups = way.stream().map(record -> record.group).collect(Collectors.toSet());
        Map<Station, List<TracedRecord>> given = way.stream().collect(Collectors.groupingBy(TracedRecord::station));
        Map<Station, Long> leftOut = way.stream()
                .filter(record -> record.isLeftOut() && reaches(record.station().next()))
                .collect(Collectors.groupingBy(record -> record.station().next(), Collectors.counting()));
        Map<Station, List<TracedReject>> rejected = rejects.stream()
                .filter(reject -> groups.contains(reject.record))
                .collect(Collectors.groupingBy(TracedReject::station));
        return labels.keySet().stream()
                .filter(at -> given.containsKey(at) || leftOut.containsKey(at) || rejected.containsKey(at))
                .map(at -> new Passage(
                        at,
                        given.getOrDefault(at, List.of()),
                        leftOut.getOrDefault(at, 0L),
                        rejected.getOrDefault(at, List.of())))
                .toList();
    }

    /** Where the mapping reads the first column that a reader's failure names. A reader knows no places in the mapping. */
    public Optional<Position> placeOfColumnIn(String failure) {
        ToIntFunction<SourcePath> mention =
                column -> failure.indexOf(Wording.quote(column.name().written()));
        return columns.stream()
                .filter(column -> column.position() != null && mention.applyAsInt(column) >= 0)
                .min(Comparator.comparingInt(mention))
                .map(SourcePath::position);
    }

    void start(Plan plan) {
        columns.addAll(plan.input().source().reads().record().children());
        plan.namedInputs()
                .forEach(
                        (name, input) -> addLane(Lane.input(name), input.input().steps()));
        addLane(Lane.MAIN, plan.input().steps());

        for (PlannedOutput output : plan.outputs()) {
            String name = output.target().nameAmongTargets();
            if (name != null) {
                addLane(Lane.target(name), output.steps());
            }
        }
    }

    private void addLane(Lane lane, StepChain chain) {
        int steps = chain.steps().size();
        stepCounts.put(lane, steps);
        String name = switch (lane.kind()) {
            case MAIN -> RecordError.SOURCE;
            case INPUT -> RecordError.INPUTS + lane.name();
            case TARGET -> RecordError.TARGETS + lane.name();
        };
        if (lane.kind() != Lane.Kind.TARGET) {
            labels.put(new Station(lane, 0), name);
        }
        for (int step = 0; step < steps; step++) {
            labels.put(
                    new Station(lane, step + 1),
                    chain.steps().get(step).definition().label());
        }
        labels.put(new Station(lane, steps + 1), lane.equals(Lane.MAIN) ? RecordError.TARGET : name);
    }

    /** Keeps a record that has left a step, and gives it to the next. */
    void pass(Station station, @Nullable Object value, RecordOrigin origin, RecordConsumer next) {
        TracedRecord record = keep(station, value, origin);
        RecordOrigin marked = origin.asChange(record == null ? Long.MIN_VALUE : -record.id());
        next.accept(value, marked);
        if (record != null && !record.rejected && next instanceof RunningStep step) {
            RecordOrigin group = step.groupOf(value, marked);
            if (group != null) {
                record.group = record(-group.change()).orElse(record);
                record.wentOn = true;
            }
        }
    }

    void leftOutBySource(@Nullable Object element, long line) {
        keep(BEFORE_SOURCE, element, new RecordOrigin(0, line, List.of()));
    }

    private @Nullable TracedRecord keep(Station station, @Nullable Object value, RecordOrigin origin) {
        TracedRecord before = record(-origin.change()).orElse(null);
        if (before != null) {
            before.wentOn = true;
        }
        Stop stop = stops.computeIfAbsent(station, unused -> new Stop());
        if (++stop.count > MAX_KEPT) {
            return null;
        }
        TracedRecord record = new TracedRecord(all.size() + 1, station, new PreviewValue(value), origin, before);
        all.add(record);
        stop.kept.add(record);
        if (before != null) {
            before.successors.add(record);
        }
        return record;
    }

    void rejected(RecordError error, @Nullable Object value) {
        TracedRecord record = record(-error.change()).orElse(null);
        if (record != null) {
            record.rejected = true;
        }
        if (rejects.size() < MAX_KEPT) {
            Station station = record != null ? record.station().next() : stationCalled(error.step());
            rejects.add(new TracedReject(
                    station,
                    error.position(),
                    error.field(),
                    error.reason(),
                    error.record(),
                    error.line(),
                    new PreviewValue(value),
                    record));
        }
    }

    private Station stationCalled(String label) {
        return labels.keySet().stream()
                .filter(station -> label.equals(labels.get(station)))
                .findFirst()
                .orElse(new Station(Lane.MAIN, 0));
    }

    void missed(SourcePath path, Supplier<String> hint) {
        // Each hint reads the start of the input again.
        missed.putIfAbsent(
                path, new MissedPath(path.toString(), path.position(), missed.size() < MAX_HINTS ? hint.get() : ""));
    }
}
