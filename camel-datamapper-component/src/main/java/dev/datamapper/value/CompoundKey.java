package dev.datamapper.value;

import dev.datamapper.problem.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A key of any number of {@linkplain MatchKey parts}. Comparable, so that keys made to collide cannot slow a hash table. */
public final class CompoundKey implements Comparable<CompoundKey> {
    private static final int BYTES_PER_PART = 48;

    private final String[] parts;
    private final int hash;

    /** Takes over the array. */
    public CompoundKey(String[] parts) {
        this.parts = parts;
        int mixed = 0;
        for (String part : parts) {
            mixed = mixed * 0x01000193 + part.hashCode();
        }
        this.hash = mixed;
    }

    public List<String> parts() {
        return Arrays.asList(parts);
    }

    /** Roughly the heap that it takes. */
    public long bytes() {
        long bytes = BYTES_PER_PART;
        for (String part : parts) {
            bytes += BYTES_PER_PART + 2L * part.length();
        }
        return bytes;
    }

    @Override
    public int compareTo(CompoundKey other) {
        return Arrays.compare(parts, other.parts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CompoundKey key && hash == key.hash && Arrays.equals(parts, key.parts);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.stream(parts).map(Wording::quote).collect(Collectors.joining(", "));
    }
}
