package dev.datamapper.spill;

import dev.datamapper.problem.JobAllowance;
import java.util.Arrays;

/** A growing array of bytes, to be filled again and again. */
final class ByteSink {
    byte[] bytes = new byte[64];
    int length;

    /** Makes room for so many more bytes. */
    void ensure(int more) {
        if (more > bytes.length - length) {
            JobAllowance.need((long) length + more);
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(length, more), 2 * bytes.length));
        }
    }

    void put(int b) {
        ensure(1);
        bytes[length++] = (byte) b;
    }

    void put(byte[] source, int offset, int count) {
        ensure(count);
        System.arraycopy(source, offset, bytes, length, count);
        length += count;
    }

    /** Seven bits a byte, the lowest first. */
    void putCount(long count) {
        ensure(10);
        long rest = count;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
    }

    /** As a count, with the sign in the lowest bit, so that small negative numbers are short too. */
    void putSigned(long number) {
        putCount(number << 1 ^ number >> 63);
    }
}
