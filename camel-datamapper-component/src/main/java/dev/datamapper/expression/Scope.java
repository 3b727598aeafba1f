package dev.datamapper.expression;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.Limits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where an expression's names are read. A step points one scope at record after record. */
public final class Scope {
    private static final Object[] NO_TOTALS = {};

    private final RunContext run;
    private final @Nullable Scope outer;
    private final Scope top;
    private @Nullable Object current;
    private long position;
    private RecordOrigin origin = RecordOrigin.NONE;
    private @Nullable Object[] totals = NO_TOTALS;

    public Scope(RunContext run) {
        this.run = run;
        this.outer = null;
        this.top = this;
    }

    private Scope(Scope outer) {
        this.run = outer.run;
        this.outer = outer;
        this.top = outer.top;
    }

    /** A scope for the elements of a list that this one reads. */
    public Scope inner() {
        return new Scope(this);
    }

    public Scope atRecord(@Nullable Object record, long recordPosition, RecordOrigin recordOrigin) {
        origin = recordOrigin;
        return atElement(record, recordPosition);
    }

    public Scope atElement(@Nullable Object element, long elementPosition) {
        current = element;
        position = elementPosition;
        return this;
    }

    /** Supplies the results of a group's aggregates. */
    public Scope withTotals(@Nullable Object[] results) {
        totals = results;
        return this;
    }

    public RunContext run() {
        return run;
    }

    public Conversions conversions() {
        return run.conversions();
    }

    public Limits limits() {
        return run.conversions().limits();
    }

    /** {@code $this} */
    public @Nullable Object current() {
        return current;
    }

    /** {@code $record} */
    @Nullable
    Object record() {
        return top.current;
    }

    /** {@code $position} */
    public long position() {
        return position;
    }

    public RecordOrigin origin() {
        return top.origin;
    }

    public @Nullable Object total(int index) {
        return top.totals[index];
    }

    public Scope outer(int levels) {
        return levels == 0 ? this : Objects.requireNonNull(outer).outer(levels - 1);
    }
}
