package dev.datamapper.spill;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns values into bytes that only the same packer can turn back. One thread uses it at a time. */
public final class ValuePacker {
    private final ValueEncoder encoder = new ValueEncoder();
    private final ValueDecoder decoder = encoder.newDecoder();

    public byte[] pack(@Nullable Object value) {
        ByteSink entry = encoder.encode(null, value);
        return Arrays.copyOfRange(entry.bytes, EntryCursor.HEADER, entry.length);
    }

    /** For a packer whose work ends before the values go to another thread. */
    public PackedValues packAll(List<?> values) {
        return new PackedValues(encoder, encoder.encodeAll(values), values.size(), null);
    }

    /** Adds the values whose bytes stand one after the other at the start of an array. */
    public void unpack(byte[] packed, int length, List<@Nullable Object> values) {
        decoder.decodeAll(packed, length, values);
    }
}
