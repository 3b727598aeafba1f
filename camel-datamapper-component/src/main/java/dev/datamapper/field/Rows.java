package dev.datamapper.field;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.spill.ValuePacker;
import dev.datamapper.value.Conversions;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The origin that lists one object for each record of a group. On a large input the rows wait as bytes, which take a fifth
 * of the memory and next to none of the collector's time.
 */
record Rows(FieldSet row) implements Total {
    private static final int RECORDS_BEFORE_PACKING = 2_000;
    private static final int BYTES_PER_VALUE = 48;
    private static final int LARGE_ARRAY = 4 * 1024 * 1024;

    @Override
    public Object share(Scope scope) {
        Struct object = row.evaluate(scope);
        return scope.position() <= RECORDS_BEFORE_PACKING
                ? object
                : packer(scope).pack(object);
    }

    private ValuePacker packer(Scope scope) {
        return scope.run().local(this, ValuePacker::new);
    }

    @Override
    public Accumulator start() {
        return new Gathered(this);
    }

    @Override
    public boolean mayGrow(Object share) {
        return true;
    }

    @Override
    public boolean mayRefuse() {
        return false;
    }

    /** Records come in order, so all rows that are not packed come before those that are. */
    private static final class Gathered implements Accumulator {
        private static final byte[] NONE = {};

        private final Rows rows;
        private @Nullable List<Object> early;
        private byte[] packed = NONE;
        private int length;
        private int packedRows;

        Gathered(Rows rows) {
            this.rows = rows;
        }

        @Override
        public void add(Object share, Conversions conversions, GroupMemory memory) {
            if (!(share instanceof byte[] bytes)) {
                early = early != null ? early : new ArrayList<>();
                memory.hold(memory.sizeOf(share));
                early.add(share);
                return;
            }
            if (bytes.length > packed.length - length) {
                int capacity = Math.max(Math.addExact(length, bytes.length), length * 2);
                // A large array counts in full: the one before it is there too while it is copied.
                memory.hold(capacity < LARGE_ARRAY ? capacity - packed.length : capacity);
                packed = Arrays.copyOf(packed, capacity);
            }
            System.arraycopy(bytes, 0, packed, length, bytes.length);
            length += bytes.length;
            packedRows++;
        }

        @Override
        public void holdUnpacked(GroupMemory memory) {
            memory.hold(length + (long) packedRows * BYTES_PER_VALUE * (rows.row.size() + 1));
        }

        @Override
        public Object result(Scope scope) {
            List<@Nullable Object> all = early == null ? new ArrayList<>() : new ArrayList<>(early);
            if (length > 0) {
                rows.packer(scope).unpack(packed, length, all);
            }
            scope.limits().checkListSize(all.size());
            return all;
        }
    }
}
