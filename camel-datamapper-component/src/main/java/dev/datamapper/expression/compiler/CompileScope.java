package dev.datamapper.expression.compiler;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an expression can see where it stands: the counterpart, on loading, of a {@link Scope}. Immutable. */
public final class CompileScope {
    /** The argument of a named expression: it is compiled where it is used, but reads names where it was written. */
    record Argument(Syntax syntax, int depth, Map<String, Argument> arguments) {}

    /** What an aggregate in the field of a window ranges over. */
    enum Range {
        RECORD,
        SO_FAR,
        ALL
    }

    final @Nullable CompileScope outer;
    final int depth;

    /** Null where there is no record. */
    final @Nullable Outline current;

    final @Nullable List<String> input;

    /** The source elements that hold the record, nearest first. */
    final List<SourcePath> parents;

    /** Not null where aggregates range over a group's records. */
    @Nullable
    GroupSlots totals;

    /** Not null in the fields of a window. */
    @Nullable
    WindowSlots window;

    Range range = Range.RECORD;
    boolean inFilter;
    boolean hasFileValues;
    Map<String, Argument> arguments = Map.of();
    PathReads reads;
    PathUsage usage = PathUsage.NEEDED;

    private CompileScope(
            @Nullable CompileScope outer,
            @Nullable Outline current,
            @Nullable List<String> input,
            List<SourcePath> parents,
            PathReads reads) {
        this.outer = outer;
        this.depth = outer == null ? 0 : outer.depth + 1;
        this.current = current;
        this.input = input;
        this.parents = parents;
        this.reads = reads;
    }

    public static CompileScope ofRecord(Outline record, List<SourcePath> parents) {
        return new CompileScope(null, record, List.of(), parents, new PathReads());
    }

    /** For what is computed before or apart from the records. */
    public static CompileScope withoutRecord() {
        return new CompileScope(null, null, null, List.of(), new PathReads());
    }

    /** Inside {@code each}, {@code [ ]} or {@code .( )}. */
    public CompileScope forElementsOf(CompiledExpression list) {
        CompileScope inner = new CompileScope(this, list.outline(), list.input(), parents, reads);
        inner.arguments = arguments;
        inner.usage = usage;
        return inner;
    }

    /** For one field: what it reads is gathered apart. */
    public CompileScope forField(boolean hasDefault) {
        CompileScope field = copy();
        field.reads = reads.part(PathReads.Purpose.ANY);
        field.usage = hasDefault ? PathUsage.OPTIONAL : usage;
        return field;
    }

    /** For one path of a template or script, which is never a needed column. */
    public CompileScope forCode(boolean testsPresence) {
        return forField(true)
                .readingFor(
                        testsPresence || usage != PathUsage.NEEDED ? PathReads.Purpose.ANY : PathReads.Purpose.CODE);
    }

    /** For a part of an expression whose reads have a purpose of their own. */
    public CompileScope readingFor(PathReads.Purpose purpose) {
        if (purpose == PathReads.Purpose.ANY) {
            return this;
        }
        CompileScope part = copy();
        part.reads = reads.part(purpose);
        return part;
    }

    /** With aggregates ranging over a group's records or, with null, within the record. */
    public CompileScope totalling(@Nullable GroupSlots collector) {
        CompileScope changed = copy();
        changed.totals = collector;
        changed.range = Range.RECORD;
        return changed;
    }

    /** For the fields of a window. */
    public CompileScope inWindow(WindowSlots collector) {
        CompileScope changed = copy();
        changed.window = collector;
        changed.range = Range.ALL;
        return changed;
    }

    CompileScope running() {
        CompileScope changed = copy();
        changed.range = Range.SO_FAR;
        return changed;
    }

    /** Whether an aggregate here ranges over records, rather than over a list within one. */
    boolean aggregatesRecords() {
        return totals != null || range != Range.RECORD;
    }

    /** With {@code $key} and {@code $part}. */
    public CompileScope withFileValues() {
        CompileScope changed = copy();
        changed.hasFileValues = true;
        return changed;
    }

    public PathReads reads() {
        return reads;
    }

    public @Nullable GroupSlots totals() {
        return totals;
    }

    CompileScope filtering() {
        CompileScope changed = copy();
        changed.inFilter = true;
        return changed;
    }

    CompileScope binding(Map<String, Argument> bound) {
        CompileScope changed = copy();
        changed.arguments = bound;
        return changed;
    }

    /** This frame or the one around it at a lesser depth. */
    CompileScope at(int wantedDepth) {
        return depth == wantedDepth ? this : Objects.requireNonNull(outer).at(wantedDepth);
    }

    /** Where the argument was written, on behalf of the field that this frame belongs to. */
    CompileScope forArgument(Argument argument) {
        CompileScope written = at(argument.depth()).binding(argument.arguments());
        written.reads = reads;
        written.usage = usage;
        return written;
    }

    private CompileScope copy() {
        CompileScope copy = new CompileScope(outer, current, input, parents, reads);
        copy.totals = totals;
        copy.window = window;
        copy.range = range;
        copy.inFilter = inFilter;
        copy.hasFileValues = hasFileValues;
        copy.arguments = arguments;
        copy.usage = usage;
        return copy;
    }
}
