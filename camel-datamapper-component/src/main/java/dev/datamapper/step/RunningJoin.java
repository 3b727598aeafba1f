package dev.datamapper.step;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.keyed.JoinRows;
import dev.datamapper.keyed.JoinTable;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code join} during one run, which reads the other input first; or in a partition, which probes the run's table. */
final class RunningJoin extends RunningStep implements JoinTable.Leftovers {

    private static final List<Object> NO_ROWS = List.of();

    private final JoinStep step;
    private final Wiring wiring;
    private final JoinTable table;

    /** Null in a partition. */
    private final @Nullable InputRecords input;

    /** In a partition, the numbers of the rows that it found. */
    private ByteBuffer found = ByteBuffer.allocate(0);

    /** The first record without its values, so that kept orphans spell and order their keys alike. */
    private @Nullable Struct blank;

    /** The first key that found no row. */
    private @Nullable Object @Nullable [] missed;

    /** In a partition, those that may have missed by zeros in front. */
    private final List<Object> doubtful = new ArrayList<>(0);

    private RunningJoin(JoinStep step, Wiring wiring, JoinTable table, @Nullable InputRecords input) {
        super(wiring);
        this.step = step;
        this.wiring = wiring;
        this.table = table;
        this.input = input;
    }

    static RunningJoin reading(JoinStep step, Wiring wiring) {
        InputRecords input = wiring.context().input(step.input);
        JoinTable table = readRows(step, wiring, input);
        if (table.isHashed()) {
            wiring.context().run().shared(step, () -> table);
        }
        return new RunningJoin(step, wiring, table, input);
    }

    static RunningJoin inPartition(JoinStep step, Wiring wiring) {
        JoinTable table = wiring.context().run().shared(step, () -> {
            throw new DataMapperException("only the run itself has the rows of " + step.input.name());
        });
        return new RunningJoin(step, wiring, table, null);
    }

    private static JoinTable readRows(JoinStep step, Wiring wiring, InputRecords input) {
        JoinTable.Orphans orphans = switch (step.orphans) {
            case IGNORE -> JoinTable.Orphans.COUNTED;
            case REJECT -> JoinTable.Orphans.EACH_ROW;
            case KEEP -> JoinTable.Orphans.EACH_KEY;
        };
        StepContext context = wiring.context();
        JoinTable table = new JoinTable(
                step.theirKey.length,
                step.many,
                orphans,
                context.workspace(),
                context.run().conversions().limits(),
                (key, origin) -> failure(
                        new ValueException("the key " + MatchKey.describe(key) + " is in " + step.input.name()
                                + " twice; to get all rows of a key, set many: true"),
                        origin,
                        wiring));
        Scope scope = new Scope(input.run());
        long[] position = {0};
        input.read((row, origin) -> {
            @Nullable Object[] key;
            try {
                key = key(step.theirKey, scope.atRecord(row, ++position[0], origin));
            } catch (ValueException e) {
                input.reject(row, origin, wiring.position(), redacted(e, wiring));
                return;
            }
            table.addRow(key, row, origin.withoutParents());
        });
        return table;
    }

    private static SourceException failure(ValueException cause, RecordOrigin origin, Wiring wiring) {
        String reason = wiring.redaction().reason(cause);
        return new SourceException(
                origin.error(wiring.position(), wiring.label(), null, reason).toString());
    }

    private static ValueException redacted(ValueException cause, Wiring wiring) {
        String reason = wiring.redaction().reason(cause);
        return cause.failsRun() ? ValueException.ofSource(reason) : new ValueException(reason);
    }

    static @Nullable Object[] key(Evaluator[] parts, Scope record) {
        @Nullable Object[] key = new Object[parts.length];
        for (int i = 0; i < key.length; i++) {
            key[i] = parts[i].single(record);
        }
        return key;
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] key = key(step.ourKey, record);
        if (step.orphans == JoinStep.Orphans.KEEP && blank == null && record.current() instanceof Struct first) {
            blank = blanked(first);
        }
        if (!table.isHashed()) {
            table.await(key, record.current(), record.origin());
            return;
        }
        JoinRows rows = table.find(key);
        if (rows == null) {
            emit(unmatched(key, record.current()), record.origin());
        } else {
            mark(rows.number());
            emit(step.joined(record.current(), rows.value()), record.origin());
        }
    }

    private void mark(int rows) {
        if (input != null) {
            table.markMatched(rows);
            return;
        }
        if (!found.hasRemaining()) {
            found = ByteBuffer.allocate(Math.max(4096, 2 * found.capacity())).put(found.flip());
        }
        found.putInt(rows);
    }

    private Struct unmatched(@Nullable Object[] key, @Nullable Object record) {
        if (missed == null && !JoinTable.isEmpty(key)) {
            missed = key;
        }
        if (step.required) {
            throw new ValueException(
                    JoinTable.isEmpty(key)
                            ? "the key " + step.ourKeyText + " is empty, so no row of " + step.input.name() + " matches"
                            : "no row of " + step.input.name() + " has the key " + MatchKey.describe(key));
        }
        if (table.mayMissByPadding(key)) {
            if (input != null) {
                table.noteMiss(key);
            } else {
                doubtful.add(key);
            }
        }
        return step.joined(record, step.many ? NO_ROWS : null);
    }

    @Override
    protected void flush() {
        KeyShare share = context.share();
        if (share != null) {
            Struct first = share.firstRecord();
            blank = first == null ? null : blanked(first);
        }
        long orphans = table.drain(this);
        try {
            if (share != null) {
                share.noteJoin(table.anyRowMatched(), missed != null);
                table.verifyPadding();
            } else if (missed != null && !context.isCutShort()) {
                table.verifyKeysCanMatch(missed);
            }
        } catch (ValueException e) {
            throw failure(e, RecordOrigin.NONE, wiring);
        }
        if (step.orphans == JoinStep.Orphans.IGNORE) {
            Objects.requireNonNull(input).ignored(orphans);
        }
    }

    @Override
    public void waited(@Nullable Object[] key, @Nullable Object record, RecordOrigin origin, @Nullable Object match) {
        try {
            if (match instanceof ValueException doubt) {
                throw doubt;
            }
            emit(match == JoinTable.NOTHING ? unmatched(key, record) : step.joined(record, match), origin);
        } catch (ValueException e) {
            reject(record, origin, e);
        }
    }

    @Override
    public void orphan(@Nullable Object[] key, @Nullable Object value, RecordOrigin origin) {
        if (context.isCutShort()) {
            return;
        }
        if (step.orphans == JoinStep.Orphans.KEEP) {
            added++;
            emit(step.joined(withKey(key), value), origin);
            return;
        }
        String fault = JoinTable.isEmpty(key)
                ? "the row's key " + step.theirKeyText + " is empty, so it matches no record"
                : "no record has the row's key " + MatchKey.describe(key) + " in " + step.ourKeyText;
        Objects.requireNonNull(input)
                .rejectUnused(
                        value,
                        origin,
                        wiring.position(),
                        redacted(
                                new ValueException(fault + "; if that can be right, set orphans: ignore or keep"),
                                wiring));
    }

    private Struct withKey(@Nullable Object[] key) {
        Struct record = blank != null ? blank : Struct.EMPTY;
        for (int i = 0; i < key.length; i++) {
            record = with(record, step.keyNames.get(i), key[i]);
        }
        return record;
    }

    private Struct with(Struct object, List<FieldAccess> path, @Nullable Object value) {
        FieldAccess name = path.get(0);
        Object inner = path.size() == 1
                ? value
                : with(
                        name.read(object) instanceof Struct nested ? nested : Struct.EMPTY,
                        path.subList(1, path.size()),
                        value);
        int[] slots = name.slotsIn(object.shape());
        if (slots.length == 0) {
            Shape shape = Objects.requireNonNull(step.keyShapes.get(name));
            return step.overlay.apply(object, new Struct(shape, new @Nullable Object[] {inner}));
        }
        @Nullable Object[] values = object.copySlots(object.size());
        values[slots[0]] = inner;
        return new Struct(object.shape(), values);
    }

    private static Struct blanked(Struct record) {
        Object[] slots = new Object[record.size()];
        Arrays.fill(slots, Struct.ABSENT);
        return new Struct(record.shape(), slots);
    }

    @Override
    public boolean wantsPartials() {
        return table.isHashed();
    }

    @Override
    protected Object gathered() {
        return new @Nullable Object[] {Arrays.copyOf(found.array(), found.position()), blank, missed, doubtful.toArray()
        };
    }

    @Override
    protected void mergeGathered(Object gathered, OriginOffset offset) {
        Object[] parts = (Object[]) gathered;
        for (ByteBuffer numbers = ByteBuffer.wrap((byte[]) parts[0]); numbers.hasRemaining(); ) {
            table.markMatched(numbers.getInt());
        }
        blank = blank != null ? blank : (Struct) parts[1];
        missed = missed != null ? missed : (Object[]) parts[2];
        for (Object key : (Object[]) parts[3]) {
            table.noteMiss((Object[]) key);
        }
    }
}
