package dev.datamapper.spill;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A cursor over entries as bytes. An entry is its own length, its key's length, the key and the value. One that a partition made ends with the number of that part. */
abstract class EntryCursor {
    static final int HEADER = 8;
    static final int PART_BYTES = Integer.BYTES;
    static final int NO_PART = -1;

    private static final int HAS_PART = Integer.MIN_VALUE;

    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final byte[] NONE = new byte[0];

    /** Holds the current entry, until the next one is asked for. */
    byte[] bytes = NONE;

    int start;

    abstract boolean next() throws IOException;

    static void writeHeader(byte[] entry, int length, int keyLength) {
        INT.set(entry, 0, length);
        INT.set(entry, 4, keyLength);
    }

    final int length() {
        return (int) INT.get(bytes, start);
    }

    final int keyStart() {
        return start + HEADER;
    }

    final int keyLength() {
        return (int) INT.get(bytes, start + 4) & ~HAS_PART;
    }

    /** Makes an entry longer by the room for the number of its part. */
    static void reservePart(ByteSink entry) {
        entry.ensure(PART_BYTES);
        entry.length += PART_BYTES;
        writeHeader(entry.bytes, entry.length, (int) INT.get(entry.bytes, 4) | HAS_PART);
    }

    final int part() {
        return (int) INT.get(bytes, start + 4) < 0 ? (int) INT.get(bytes, start + length() - PART_BYTES) : NO_PART;
    }

    final void setPart(int part) {
        INT.set(bytes, start + length() - PART_BYTES, part);
    }

    final int keyEnd() {
        return keyStart() + keyLength();
    }

    /** Eight bytes of the key from an offset, the first one highest, and zeros past its end. */
    final long keyBytes(int offset) {
        int left = keyLength() - offset;
        int from = keyStart() + offset;
        if (left <= 0) {
            return 0;
        } else if (from + Long.BYTES <= bytes.length) {
            long eight = (long) LONG.get(bytes, from);
            return left >= Long.BYTES ? eight : eight & ~(-1L >>> (8 * left));
        }
        long eight = 0;
        for (int i = 0; i < left; i++) {
            eight |= (bytes[from + i] & 0xFFL) << (56 - 8 * i);
        }
        return eight;
    }

    final int compareKey(EntryCursor other) {
        return Arrays.compareUnsigned(bytes, keyStart(), keyEnd(), other.bytes, other.keyStart(), other.keyEnd());
    }
}
