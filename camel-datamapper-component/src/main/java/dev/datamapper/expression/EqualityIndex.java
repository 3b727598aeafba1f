package dev.datamapper.expression;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a search by {@code =} among many values to the few that may be equal. The caller still compares those. Where a
 * comparison could fail, all values remain, so that an index changes neither a result nor an error.
 */
final class EqualityIndex {
    /** Stands in place of a value that is not to be found. */
    static final Object LEFT_OUT = new Object();

    private static final int NONE = -1;

    /** Of two values, both are read as the later kind. */
    private enum Kind {
        EMPTY,
        TEXT,
        NUMBER,
        DATE,
        OTHER
    }

    private final @Nullable Object[] values;
    private final Kind kind;
    private final Map<Kind, Optional<Table>> tables = new EnumMap<>(Kind.class);

    /** Takes over the array. */
    EqualityIndex(@Nullable Object[] values) {
        this.values = values;
        Kind common = Kind.EMPTY;
        for (Object value : values) {
            Kind own = value == LEFT_OUT ? Kind.EMPTY : kindOf(value);
            common = own == Kind.EMPTY || own == common ? common : common == Kind.EMPTY ? own : Kind.OTHER;
        }
        kind = common;
    }

    /** The positions, in order, of the values that may equal this one. */
    PrimitiveIterator.OfInt candidates(@Nullable Object sought, Conversions conversions) {
        Kind own = kindOf(sought);
        Kind reading = own.compareTo(kind) > 0 ? own : kind;
        Optional<Table> table = tables.computeIfAbsent(reading, unused -> table(reading, conversions));
        try {
            if (table.isPresent()) {
                return table.get().positions(hash(sought, reading, conversions));
            }
        } catch (ValueException e) {
            // The comparison reports it, if it comes to that.
        }
        return IntStream.range(0, values.length).iterator();
    }

    private Optional<Table> table(Kind reading, Conversions conversions) {
        if (reading == Kind.OTHER) {
            return Optional.empty();
        }
        Table table = new Table(values.length);
        try {
            for (int position = values.length - 1; position >= 0; position--) {
                if (values[position] != LEFT_OUT) {
                    table.addInFront(position, hash(values[position], reading, conversions));
                }
            }
        } catch (ValueException e) {
            return Optional.empty();
        }
        return Optional.of(table);
    }

    private static Kind kindOf(@Nullable Object found) {
        Object value = Values.plain(found);
        if (Values.isEmpty(value)) {
            return Kind.EMPTY;
        } else if (Values.isText(value)) {
            return Kind.TEXT;
        }
        return value instanceof BigDecimal ? Kind.NUMBER : value instanceof Temporal ? Kind.DATE : Kind.OTHER;
    }

    private static int hash(@Nullable Object value, Kind reading, Conversions conversions) {
        Object key = value;
        if (reading == Kind.NUMBER) {
            key = conversions.number(value);
        } else if (reading == Kind.DATE) {
            Temporal date = conversions.temporal(value);
            key = date == null ? null : conversions.instant(date).toString();
        }
        return MatchKey.hash(0, key);
    }

    /** Chains of positions, in arrays: an object for each would take more memory than the list itself. */
    private static final class Table {
        private final int[] heads;
        private final int[] next;
        private final int[] hashes;

        Table(int size) {
            heads = new int[Math.max(1, size)];
            next = new int[size];
            hashes = new int[size];
            Arrays.fill(heads, NONE);
        }

        void addInFront(int position, int hash) {
            int bucket = Math.floorMod(hash, heads.length);
            hashes[position] = hash;
            next[position] = heads[bucket];
            heads[bucket] = position;
        }

        PrimitiveIterator.OfInt positions(int hash) {
            return IntStream.iterate(heads[Math.floorMod(hash, heads.length)], at -> at != NONE, at -> next[at])
                    .filter(at -> hashes[at] == hash)
                    .iterator();
        }
    }
}
