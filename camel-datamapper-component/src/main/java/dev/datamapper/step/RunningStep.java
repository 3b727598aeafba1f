package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A step during one run: it takes each record, passes on none, one or many, and counts what became of them. */
public abstract class RunningStep implements RecordConsumer {
    /** @param label the step's name, else its number and verb */
    public record Wiring(
            String label, Position position, StepContext context, Redaction redaction, RecordConsumer next) {}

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
        return new RecordError(
                position,
                wiring.label(),
                cause.field(),
                wiring.redaction().reason(cause),
                origin.number(),
                origin.line());
    }

    /** For a path that no record had, which setting records aside would not cure. */
    protected final AbsentPathException absentPath(String path, String advice) {
        return new AbsentPathException(wiring.position(), wiring.label(), path, advice);
    }

    public final Counts counts() {
        return new Counts(wiring.label(), in, out, rejected, added, filtered, merged);
    }

    public final String label() {
        return wiring.label();
    }

    public final long in() {
        return in;
    }

    public final long out() {
        return out;
    }

    public final long rejected() {
        return rejected;
    }

    public final long added() {
        return added;
    }

    public final long filtered() {
        return filtered;
    }

    public final long merged() {
        return merged;
    }
}
