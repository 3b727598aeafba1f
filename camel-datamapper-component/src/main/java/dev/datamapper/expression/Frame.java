package dev.datamapper.expression;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.Reads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.outline.Usage;
import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an expression can see where it stands: the counterpart, on loading, of a {@link Scope}. Immutable. */
public final class Frame {
    /** The argument of a named expression: it is compiled where it is used, but reads names where it was written. */
    record Argument(Syntax syntax, int depth, Map<String, Argument> arguments) {}

    final @Nullable Frame outer;
    final int depth;

    /** Null where there is no record. */
    final @Nullable Outline current;

    final @Nullable List<String> input;

    /** The source elements that hold the record, nearest first. */
    final List<SourcePath> parents;

    /** Not null where aggregates range over a group's records. */
    @Nullable
    Totals totals;

    boolean inFilter;
    Map<String, Argument> arguments = Map.of();
    Reads reads;
    Usage usage = Usage.NEEDED;

    private Frame(
            @Nullable Frame outer,
            @Nullable Outline current,
            @Nullable List<String> input,
            List<SourcePath> parents,
            Reads reads) {
        this.outer = outer;
        this.depth = outer == null ? 0 : outer.depth + 1;
        this.current = current;
        this.input = input;
        this.parents = parents;
        this.reads = reads;
    }

    public static Frame ofRecord(Outline record, List<SourcePath> parents) {
        return new Frame(null, record, List.of(), parents, new Reads());
    }

    /** For what is computed before or apart from the records. */
    public static Frame withoutRecord() {
        return new Frame(null, null, null, List.of(), new Reads());
    }

    /** Inside {@code each}, {@code [ ]} or {@code .( )}. */
    public Frame forElementsOf(Compiled list) {
        Frame inner = new Frame(this, list.outline(), list.input(), parents, reads);
        inner.arguments = arguments;
        inner.usage = usage;
        return inner;
    }

    /** For one field: what it reads is gathered apart. */
    public Frame forField(boolean hasDefault) {
        Frame field = copy();
        field.reads = reads.part(Reads.Purpose.ANY);
        field.usage = hasDefault ? Usage.OPTIONAL : usage;
        return field;
    }

    /** For a part of an expression whose reads have a purpose of their own. */
    public Frame readingFor(Reads.Purpose purpose) {
        if (purpose == Reads.Purpose.ANY) {
            return this;
        }
        Frame part = copy();
        part.reads = reads.part(purpose);
        return part;
    }

    /** With aggregates ranging over a group's records or, with null, within the record. */
    public Frame totalling(@Nullable Totals collector) {
        Frame changed = copy();
        changed.totals = collector;
        return changed;
    }

    public Reads reads() {
        return reads;
    }

    public @Nullable Totals totals() {
        return totals;
    }

    Frame filtering() {
        Frame changed = copy();
        changed.inFilter = true;
        return changed;
    }

    Frame binding(Map<String, Argument> bound) {
        Frame changed = copy();
        changed.arguments = bound;
        return changed;
    }

    /** This frame or the one around it at a lesser depth. */
    Frame at(int wantedDepth) {
        return depth == wantedDepth ? this : Objects.requireNonNull(outer).at(wantedDepth);
    }

    /** Where the argument was written, on behalf of the field that this frame belongs to. */
    Frame forArgument(Argument argument) {
        Frame written = at(argument.depth()).binding(argument.arguments());
        written.reads = reads;
        written.usage = usage;
        return written;
    }

    private Frame copy() {
        Frame copy = new Frame(outer, current, input, parents, reads);
        copy.totals = totals;
        copy.inFilter = inFilter;
        copy.arguments = arguments;
        copy.usage = usage;
        return copy;
    }
}
