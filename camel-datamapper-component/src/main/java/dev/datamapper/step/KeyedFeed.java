package dev.datamapper.step;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.snapshot.EntriesByKey;
import dev.datamapper.snapshot.SnapshotEntry;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.MatchKey;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes the records of a feed, and gives them back by key. */
final class KeyedFeed implements EntriesByKey {
    /** Must throw. */
    interface Failure {
        void at(RecordOrigin origin, ValueException cause);
    }

    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d*)(?:\\.\\d*[1-9])?");

    private final List<Evaluator> keys;
    private final KeySlots slots;
    private final Failure failure;
    private final ExternalSort sort;
    private final SortKey sortKey = new SortKey();
    private long position;
    private ExternalSort.@Nullable Cursor cursor;
    private Object[] current = {};

    /** @param lastPosition those of its records come after it */
    KeyedFeed(List<Evaluator> keys, long lastPosition, Workspace workspace, Failure failure) {
        this.keys = keys;
        this.slots = KeySlots.all(keys.size());
        this.position = lastPosition;
        this.failure = failure;
        this.sort = workspace.newSort();
    }

    /** The texts that the parts of a record's key match by. It must not be empty. */
    static String[] keyOf(List<Evaluator> keys, Scope record) {
        String[] parts = new String[keys.size()];
        boolean empty = true;
        for (int i = 0; i < parts.length; i++) {
            parts[i] = MatchKey.text(keys.get(i).single(record));
            empty &= parts[i].isEmpty();
        }
        if (empty) {
            throw new ValueException("the key is empty, so the record cannot be told from others");
        }
        return parts;
    }

    /**
     * The values behind a key's texts, which are all that is kept. Where the record alone does not give one again, as with
     * {@code $parent.Id}, it is taken for a number if it could have been one.
     */
    static @Nullable Object[] valuesOf(Object[] texts, List<Evaluator> keys, Scope record) {
        @Nullable Object[] values = new Object[texts.length];
        for (int i = 0; i < values.length; i++) {
            String text = (String) texts[i];
            Object value;
            try {
                value = keys.get(i).single(record);
            } catch (ValueException e) {
                value = null;
            }
            values[i] = MatchKey.text(value).equals(text)
                    ? value
                    : text.length() <= record.limits().maxDigits()
                                    && NUMBER.matcher(text).matches()
                            ? new BigDecimal(text)
                            : text;
        }
        return values;
    }

    void add(Scope record) {
        String[] key = keyOf(keys, record);
        sort.add(slots.sortKey(key, sortKey), new @Nullable Object[] {
            key, ++position, record.current(), record.origin().withoutParents()
        });
    }

    @Override
    public boolean next() {
        cursor = cursor != null ? cursor : sort.sorted();
        if (!cursor.next()) {
            return false;
        }
        RecordOrigin first = cursor.sameKeyAsPrevious() ? origin() : null;
        current = (Object[]) Objects.requireNonNull(cursor.value());
        if (first != null) {
            String key = Arrays.stream(key())
                    .map(part -> Wording.quote((String) part))
                    .collect(Collectors.joining(", "));
            String advice = ": add to the key what tells them apart, or put distinct before this step";
            String other = "record " + first.number() + " has the same key";
            failure.at(
                    origin(),
                    ValueException.ofSource(other + ", " + key + advice).withoutData(other + advice));
        }
        return true;
    }

    @Override
    public Object[] key() {
        return (Object[]) current[0];
    }

    @Override
    public SnapshotEntry entry() {
        return SnapshotEntry.delivered((Long) current[1], current[2]);
    }

    RecordOrigin origin() {
        return (RecordOrigin) current[3];
    }
}
