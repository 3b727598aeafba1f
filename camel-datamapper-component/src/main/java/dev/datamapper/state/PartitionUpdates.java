package dev.datamapper.state;

import dev.datamapper.conversion.ExtremumCandidates;
import dev.datamapper.expression.RunContext;
import dev.datamapper.value.MultipleValues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls of one partition, condensed to the few for each parameter that do the same. */
public final class PartitionUpdates implements ParameterUpdates {
    /** The arguments that stand for the calls on one parameter; that of a count is how many there were. */
    record Entry(int slot, UpdateKind kind, MultipleValues values) {
        Object packed() {
            return new Object[] {(long) slot, kind.name(), values};
        }

        static Entry of(Object packed) {
            Object[] parts = (Object[]) packed;
            return new Entry(
                    ((Long) parts[0]).intValue(), UpdateKind.valueOf((String) parts[1]), (MultipleValues) parts[2]);
        }
    }

    private final Parameters parameters;
    private final RunContext run;
    private final @Nullable Calls[] calls;

    public PartitionUpdates(Parameters parameters, RunContext run) {
        this.parameters = parameters;
        this.run = run;
        this.calls = new Calls[parameters.declared.size()];
    }

    @Override
    public @Nullable Object prepare(int slot, UpdateKind kind, @Nullable Object argument) {
        return parameters
                .declared
                .get(slot)
                .argumentOf(kind, argument, run.parameters().get(slot), run.conversions());
    }

    @Override
    public void update(int slot, UpdateKind kind, Object prepared) {
        Calls made = calls[slot];
        if (made == null) {
            made = new Calls(kind);
            calls[slot] = made;
        }
        made.count++;
        made.last = prepared;
        if (kind.compares()) {
            made.contenders.offer(prepared, run.conversions());
        }
    }

    /** For {@link ParameterValues#merge}. */
    public List<Object> partial() {
        List<Object> entries = new ArrayList<>();
        for (int slot = 0; slot < calls.length; slot++) {
            Calls made = calls[slot];
            if (made != null) {
                entries.add(new Entry(slot, made.kind, made.arguments()).packed());
            }
        }
        return entries;
    }

    private static final class Calls {
        final UpdateKind kind;
        final ExtremumCandidates contenders;
        long count;

        @Nullable
        Object last;

        Calls(UpdateKind kind) {
            this.kind = kind;
            this.contenders = new ExtremumCandidates(kind.direction());
        }

        MultipleValues arguments() {
            MultipleValues arguments = contenders.values();
            if (!kind.compares()) {
                arguments.add(kind == UpdateKind.COUNT ? BigDecimal.valueOf(count) : last);
            }
            return arguments;
        }
    }
}
