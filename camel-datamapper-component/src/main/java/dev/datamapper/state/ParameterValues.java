package dev.datamapper.state;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.ExtremumCandidates;
import dev.datamapper.conversion.Ordering;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parameters during one run: their starting values, which expressions see throughout, and their new ones. */
public final class ParameterValues implements ParameterUpdates {
    private final Parameters parameters;
    private final @Nullable String stateKey;
    private final @Nullable MessageIdentity identity;
    private final List<PendingSave.Remembered> remembered = new ArrayList<>(0);
    private final Map<String, OvertakenMessages> overtakenByScope = new HashMap<>(0);
    private final Conversions conversions;
    private final Struct starting;
    private final @Nullable Object[] saved;
    private final @Nullable Object[] latest;
    private final @Nullable UpdateKind[] kinds;
    private final boolean[] fromMessage;

    ParameterValues(
            Parameters parameters,
            Function<String, @Nullable Object> message,
            @Nullable String stateKey,
            @Nullable MessageIdentity identity,
            RunContext run) {
        this.parameters = parameters;
        this.stateKey = stateKey;
        this.identity = identity;
        this.conversions = run.conversions();
        int count = parameters.declared.size();
        saved = new Object[count];
        latest = new Object[count];
        kinds = new UpdateKind[count];
        fromMessage = new boolean[count];
        Map<String, Map<String, Object>> scopes = new HashMap<>();
        for (int slot = 0; slot < count; slot++) {
            Parameter parameter = parameters.declared.get(slot);
            try {
                latest[slot] = startingValue(slot, passed(parameter, message, run), scopes);
            } catch (ValueException e) {
                throw failure(parameter, ": " + e.reason());
            }
        }
        starting = new Struct(parameters.shape, latest.clone());
    }

    private static @Nullable Object passed(
            Parameter parameter, Function<String, @Nullable Object> message, RunContext run) {
        Object value = message.apply(parameter.name());
        if (value != null || parameter.from() == null) {
            return value;
        }
        Object found = Values.settled(parameter.from().evaluate(new Scope(run)));
        return Values.isEmpty(found) ? null : found;
    }

    private @Nullable Object startingValue(int slot, @Nullable Object passed, Map<String, Map<String, Object>> scopes) {
        Parameter parameter = parameters.declared.get(slot);
        Object value = parameter.reading().apply(passed, conversions);
        fromMessage[slot] = value != null;
        StateStore store = parameters.store;
        if (value == null && parameter.scope() != null && store != null) {
            saved[slot] = scopes.computeIfAbsent(parameter.scope(), name -> savedIn(store, name))
                    .get(parameter.name());
            value = parameter
                    .typing()
                    .apply(ExpressionCompiler.constant(saved[slot]).value(), conversions);
        }
        value = value != null ? value : parameter.fallback();
        if (value == null && !parameter.mayBeNull()) {
            throw failure(
                    parameter,
                    " has no value: pass one with the message, set one on the endpoint, or give it a default");
        }
        return value;
    }

    /** The scope's values, with its maximums and minimums put back for a message that comes again. */
    private Map<String, Object> savedIn(StateStore store, String name) {
        StateScope scope = new StateScope(name, stateKey);
        Map<String, Object> values = store.read(scope);
        if (identity == null) {
            return values;
        }
        UndeliveredStartValues starts = new UndeliveredStartValues(store, scope);
        Map<String, UpdateKind> watermarks = parameters.watermarksOf(name);
        OvertakenMessages overtaken = new OvertakenMessages(starts.ofOvertaken(), identity, conversions);
        Map<String, Object> start = starts.recall(identity, watermarks, values, overtaken, conversions);
        if (overtaken.concernsTheRun()) {
            overtakenByScope.put(name, overtaken);
        }
        if (!watermarks.isEmpty()) {
            remembered.add(new PendingSave.Remembered(starts, identity, overtakenByScope.get(name)));
        }
        return start;
    }

    private static DataMapperException failure(Parameter parameter, String reason) {
        Position position = parameter.position();
        return new DataMapperException(
                position.file() + ":" + position.line() + ": the parameter $$" + parameter.name() + reason);
    }

    public Struct starting() {
        return starting;
    }

    @Override
    public @Nullable Object prepare(int slot, UpdateKind kind, @Nullable Object argument) {
        Object value = parameters.declared.get(slot).argumentOf(kind, argument, starting.get(slot), conversions);
        return value == null || !kind.compares() ? value : offer(slot, kind, value);
    }

    private @Nullable Object offer(int slot, UpdateKind kind, Object value) {
        if (!overtakenByScope.isEmpty()) {
            Parameter parameter = parameters.declared.get(slot);
            OvertakenMessages overtaken = overtakenByScope.get(parameter.scope());
            if (overtaken != null) {
                overtaken.offered(
                        parameter.name(), kind, Objects.requireNonNull(inStandardSpelling(value, conversions)));
            }
        }
        return ifItBeats(latest[slot], kind, value, conversions);
    }

    private static @Nullable Object ifItBeats(
            @Nullable Object leader, UpdateKind kind, Object value, Conversions conversions) {
        return kind.beats(value, leader, conversions) ? inStandardSpelling(value, conversions) : null;
    }

    /** The next run compares the saved value without knowing this source's locale. */
    private static @Nullable Object inStandardSpelling(Object value, Conversions conversions) {
        if (!(value instanceof SpeltText)) {
            return value;
        }
        Object meaning = Ordering.rangeValue(value, conversions);
        return meaning instanceof BigDecimal
                ? meaning
                : meaning instanceof Instant ? conversions.temporal(value) : value;
    }

    @Override
    public void update(int slot, UpdateKind kind, Object prepared) {
        if (kind == UpdateKind.COUNT) {
            latest[slot] = Objects.requireNonNullElse(conversions.number(latest[slot]), BigDecimal.ZERO)
                    .add((BigDecimal) prepared);
        } else if (kind == UpdateKind.SET || kind.beats(prepared, latest[slot], conversions)) {
            latest[slot] = prepared;
        }
        kinds[slot] = kind;
    }

    /** Throws unless {@link #merge} does what the calls behind these {@link PartitionUpdates} would. Changes nothing. */
    public void checkPartial(List<?> updates, Conversions trial) {
        for (Object entry : updates) {
            PartitionUpdates.Entry update = PartitionUpdates.Entry.of(entry);
            if (update.kind().compares()) {
                Object leader = Values.isEmpty(latest[update.slot()]) ? null : latest[update.slot()];
                ExtremumCandidates.checkAfter(leader, update.values(), trial);
                for (Object value : update.values()) {
                    Object better = ifItBeats(leader, update.kind(), Objects.requireNonNull(value), trial);
                    leader = better != null && update.kind().beats(better, leader, trial) ? better : leader;
                }
            }
        }
    }

    public void merge(List<?> updates) {
        for (Object entry : updates) {
            PartitionUpdates.Entry update = PartitionUpdates.Entry.of(entry);
            for (Object value : update.values()) {
                Object prepared = update.kind().compares()
                        ? offer(update.slot(), update.kind(), Objects.requireNonNull(value))
                        : value;
                if (prepared != null) {
                    update(update.slot(), update.kind(), prepared);
                }
            }
        }
    }

    /** The new values of the parameters that changed. */
    public Map<String, Object> changed() {
        Map<String, Object> changed = new LinkedHashMap<>();
        for (int slot = 0; slot < latest.length; slot++) {
            if (hasChanged(slot)) {
                changed.put(parameters.shape.name(slot), Objects.requireNonNull(latest[slot]));
            }
        }
        return changed;
    }

    private boolean hasChanged(int slot) {
        return kinds[slot] != null && !Values.text(latest[slot]).equals(Values.text(starting.get(slot)));
    }

    /** What saves the changes; null when there are none to save. */
    public @Nullable PendingSave pendingSave() {
        StateStore store = parameters.store;
        PendingSave save = remembered.isEmpty() ? null : new PendingSave(remembered);
        for (int slot = 0; store != null && slot < latest.length; slot++) {
            Parameter parameter = parameters.declared.get(slot);
            if (parameter.scope() != null && !fromMessage[slot] && hasChanged(slot)) {
                save = save != null ? save : new PendingSave(List.of());
                save.add(
                        store,
                        new StateScope(parameter.scope(), stateKey),
                        new ParameterChange(
                                parameter.name(),
                                Objects.requireNonNull(kinds[slot]),
                                saved[slot],
                                Objects.requireNonNullElse(starting.get(slot), ""),
                                Objects.requireNonNull(latest[slot]),
                                conversions.zone(),
                                conversions.limits()));
            }
        }
        return save;
    }
}
