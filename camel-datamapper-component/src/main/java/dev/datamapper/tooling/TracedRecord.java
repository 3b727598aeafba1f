package dev.datamapper.tooling;

import dev.datamapper.expression.RecordOrigin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record as it left one step of a traced run, linked to those that it was made of and into. */
public final class TracedRecord {
    private final int id;
    private final RunTrace.Station station;
    private final PreviewValue value;
    private final long number;
    private final long line;
    private final TracedRecord root;
    final List<TracedRecord> successors = new ArrayList<>(1);

    /** The first record of the group that the next step put it into; else itself. */
    TracedRecord group = this;

    /** Also true when what it became was not kept. */
    boolean wentOn;

    boolean rejected;

    TracedRecord(
            int id, RunTrace.Station station, PreviewValue value, RecordOrigin origin, @Nullable TracedRecord before) {
        this.id = id;
        this.station = station;
        this.value = value;
        this.number = origin.number();
        this.line = origin.line();
        this.root = before == null ? this : before.root;
    }

    /** See {@link RunTrace#record}. */
    public int id() {
        return id;
    }

    public RunTrace.Station station() {
        return station;
    }

    public PreviewValue value() {
        return value;
    }

    /** That of its source record, from 1; 0 without one. */
    public long number() {
        return number;
    }

    /** On which its source record starts; 0 where that is not known. */
    public long line() {
        return line;
    }

    /** The record as it was read, or as a step first made it. For a group, that of its first member. */
    public TracedRecord root() {
        return root;
    }

    boolean isLeftOut() {
        return !wentOn && !rejected;
    }
}
