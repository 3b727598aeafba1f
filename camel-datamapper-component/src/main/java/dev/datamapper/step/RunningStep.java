package dev.datamapper.step;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A step during one run: it takes each record, passes on none, one or many, and counts what became of them. */
public abstract class RunningStep implements RecordConsumer {
    /** @param label the step's name, else its number and verb */
    public record Wiring(
            String label, Position position, StepContext context, Redaction redaction, RecordConsumer next) {
        public Wiring to(RecordConsumer other) {
            return new Wiring(label, position, context, redaction, other);
        }
    }

    /** What became of the records that entered a step. */
    public record Counts(String step, long in, long out, long rejected, long added, long filtered, long merged) {}

    protected final StepContext context;
    private final Wiring wiring;
    private final RecordConsumer next;
    private final Scope scope;
    private long in;
    private long out;
    private long rejected;
    protected long added;
    protected long filtered;
    protected long merged;

    protected RunningStep(Wiring wiring) {
        this.wiring = wiring;
        this.context = wiring.context();
        this.next = wiring.next();
        this.scope = new Scope(context.run());
    }

    /** Works on the record that the scope points at. A {@link ValueException} rejects it. */
    protected abstract void process(Scope record);

    /** Passes on the records that were held back. */
    protected void flush() {}

    @Override
    public final void accept(@Nullable Object record, RecordOrigin origin) {
        try {
            process(scope.atRecord(record, ++in, origin));
        } catch (ValueException e) {
            reject(record, origin, e);
        }
    }

    /** For a step that gets only some of the records, each with the position that it has among all. */
    public final void acceptAt(long position, @Nullable Object record, RecordOrigin origin) {
        in++;
        try {
            process(scope.atRecord(record, position, origin));
        } catch (ValueException e) {
            reject(record, origin, e);
        }
    }

    @Override
    public final void finish() {
        flush();
        next.finish();
    }

    protected final void emit(@Nullable Object record, RecordOrigin origin) {
        out++;
        next.accept(record, origin);
    }

    protected final void reject(@Nullable Object record, RecordOrigin origin, ValueException cause) {
        RecordError error = error(origin, cause);
        if (cause.failsRun()) {
            throw new SourceException(error.toString());
        }
        rejected++;
        context.reject(error, wiring.redaction().record(record));
    }

    protected final RecordError error(RecordOrigin origin, ValueException cause) {
        Position position = Objects.requireNonNullElse(cause.position(), wiring.position());
        return origin.error(
                position, wiring.label(), cause.field(), wiring.redaction().reason(cause));
    }

    /**
     * A record without values that has the fields of those that it passes on, or would have. Null where they are not known.
     *
     * @param before the same of the step before
     */
    public @Nullable Struct blankRecord(@Nullable Struct before) {
        return before;
    }

    /** For a preview: the origin of the group that has just taken this record; null from a step without groups. */
    public final @Nullable RecordOrigin groupOf(@Nullable Object record, RecordOrigin origin) {
        return groupOf(scope.atRecord(record, in, origin));
    }

    protected @Nullable RecordOrigin groupOf(Scope record) {
        return null;
    }

    /** For a path that no record had, which rejecting records would not cure. */
    protected final AbsentPathException absentPath(String path, String advice) {
        return new AbsentPathException(wiring.position(), wiring.label(), path, advice);
    }

    /** What it has counted and gathered in a partition, as a value. */
    public final Object partial() {
        return new @Nullable Object[] {new Object[] {in, out, rejected, added, filtered, merged}, gathered()};
    }

    /** Whether {@link #merge} does what the partition's records would do here. It may throw in place of saying no. */
    public final boolean canMerge(Object partial, Conversions trial) {
        return canMerge(countsIn(partial), ((Object[]) partial)[1], trial);
    }

    /** Goes on as if it had taken the records behind a {@link #partial}, except that it passes none on. */
    public final void merge(Object partial, OriginOffset offset) {
        Object gathered = ((Object[]) partial)[1];
        if (gathered != null) {
            mergeGathered(gathered, offset);
        }
        count(countsIn(partial));
    }

    /** Adds what became of records elsewhere. */
    public final void count(Counts counts) {
        in += counts.in();
        out += counts.out();
        rejected += counts.rejected();
        added += counts.added();
        filtered += counts.filtered();
        merged += counts.merged();
    }

    private Counts countsIn(Object partial) {
        Object[] counts = (Object[]) ((Object[]) partial)[0];
        return new Counts(
                wiring.label(),
                (Long) counts[0],
                (Long) counts[1],
                (Long) counts[2],
                (Long) counts[3],
                (Long) counts[4],
                (Long) counts[5]);
    }

    /** Whether it takes partial results for now; if not, partitions should leave their records to it. */
    public boolean wantsPartials() {
        return true;
    }

    /** What it knows of a partition beyond the counts, as a value; null for nothing. */
    protected @Nullable Object gathered() {
        return null;
    }

    protected boolean canMerge(Counts counts, @Nullable Object gathered, Conversions trial) {
        return true;
    }

    /** Comes before the partition's counts are added. */
    protected void mergeGathered(Object gathered, OriginOffset offset) {}

    public final Counts counts() {
        return new Counts(wiring.label(), in, out, rejected, added, filtered, merged);
    }

    final String label() {
        return wiring.label();
    }

    final long in() {
        return in;
    }

    final long out() {
        return out;
    }

    final long rejected() {
        return rejected;
    }

    public final long added() {
        return added;
    }

    final long filtered() {
        return filtered;
    }

    final long merged() {
        return merged;
    }
}
