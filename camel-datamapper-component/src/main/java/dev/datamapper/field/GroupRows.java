package dev.datamapper.field;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.spill.PackedValues;
import dev.datamapper.spill.ValuePacker;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The origin that lists one object for each record of a group. On a large input the rows wait as bytes, which take a fifth
 * of the memory and next to none of the collector's time.
 */
record GroupRows(FieldSet row) implements Total {
    private static final int RECORDS_BEFORE_PACKING = 2_000;
    private static final int BYTES_PER_VALUE = 48;
    private static final int BYTES_PER_PAGE = 64;
    private static final int PAGE = 64 * 1024;

    @Override
    public Object contribution(Scope scope) {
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
    public boolean mayGrow(Object contribution) {
        return true;
    }

    @Override
    public boolean mayRefuse() {
        return false;
    }

    /** A contribution is a row, its bytes, or all the rows of a partition. */
    private static final class Gathered implements Accumulator {
        private static final byte[] NONE = {};

        private final GroupRows rows;

        /** Rows, and pages of packed ones. */
        private @Nullable List<Object> earlier;

        /** Those that partitions have packed since. */
        private @Nullable PackedValues ofPartitions;

        private byte[] packed = NONE;
        private int length;
        private int packedRows;

        Gathered(GroupRows rows) {
            this.rows = rows;
        }

        @Override
        public void add(Object contribution, Conversions conversions, GroupMemory memory) {
            if (contribution instanceof PackedValues several) {
                memory.hold(BYTES_PER_PAGE + several.length() + length);
                addPacked(several);
                return;
            }
            if (!(contribution instanceof byte[] bytes)) {
                memory.hold(memory.sizeOf(contribution) + length);
                if (contribution instanceof Struct) {
                    closePage().add(contribution);
                } else {
                    closePage().addAll((List<?>) contribution);
                }
                return;
            }
            if (bytes.length > packed.length - length) {
                makeRoom(bytes.length, memory);
            }
            System.arraycopy(bytes, 0, packed, length, bytes.length);
            length += bytes.length;
            packedRows++;
        }

        private void addPacked(PackedValues several) {
            if (length > 0) {
                closePage();
            }
            ofPartitions = ofPartitions == null ? several : several.after(ofPartitions);
            packedRows += several.size();
        }

        /** Pages, because an array that doubles takes three times its content while it is copied. */
        private void makeRoom(int more, GroupMemory memory) {
            int before = packed.length;
            if (length >= PAGE) {
                before -= length;
                closePage();
            }
            int capacity = Math.max(length + more, Math.min(2 * packed.length, 2 * PAGE));
            memory.hold(Math.max(0, capacity - before));
            packed = Arrays.copyOf(packed, capacity);
        }

        private List<Object> closePage() {
            earlier = earlier != null ? earlier : new ArrayList<>();
            if (ofPartitions != null) {
                earlier.add(ofPartitions);
                ofPartitions = null;
            }
            if (length > 0) {
                earlier.add(Arrays.copyOf(packed, length));
                length = 0;
            }
            return earlier;
        }

        /** Their bytes count twice: in the result, and in the buffer that takes it further. */
        @Override
        public void holdUnpacked(GroupMemory memory) {
            long bytes = length + (ofPartitions == null ? 0 : ofPartitions.length());
            for (int i = 0; earlier != null && i < earlier.size(); i++) {
                Object page = earlier.get(i);
                bytes += page instanceof byte[] own
                        ? own.length
                        : page instanceof PackedValues several ? several.length() : 0;
            }
            memory.hold(2 * bytes + (long) packedRows * BYTES_PER_VALUE * (rows.row.size() + 1));
        }

        @Override
        public Object result(Scope scope) {
            PackedValues only = onlyPacked();
            List<@Nullable Object> all = only != null ? only.forOneReader() : unpacked(scope);
            scope.limits().checkListLength(all.size());
            return all;
        }

        @Override
        public PackedValues partial(Scope scope) {
            PackedValues only = onlyPacked();
            return only != null ? only : rows.packer(scope).packAll(unpacked(scope));
        }

        @Override
        public long handOver(Scope scope) {
            PackedValues all = partial(scope);
            earlier = null;
            ofPartitions = null;
            packed = NONE;
            length = 0;
            packedRows = 0;
            addPacked(all);
            return BYTES_PER_PAGE + all.length();
        }

        private @Nullable PackedValues onlyPacked() {
            return length == 0 && earlier == null ? ofPartitions : null;
        }

        private List<@Nullable Object> unpacked(Scope scope) {
            List<@Nullable Object> all = new ArrayList<>(packedRows + (earlier == null ? 0 : earlier.size()));
            for (int i = 0; earlier != null && i < earlier.size(); i++) {
                if (earlier.get(i) instanceof byte[] page) {
                    rows.packer(scope).unpack(page, page.length, all);
                } else if (earlier.get(i) instanceof PackedValues several) {
                    several.unpackInto(all);
                } else {
                    all.add(earlier.get(i));
                }
            }
            if (ofPartitions != null) {
                ofPartitions.unpackInto(all);
            }
            if (length > 0) {
                rows.packer(scope).unpack(packed, length, all);
            }
            return all;
        }
    }
}
