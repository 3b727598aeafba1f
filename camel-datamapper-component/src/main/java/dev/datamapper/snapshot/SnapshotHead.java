package dev.datamapper.snapshot;

import dev.datamapper.state.SnapshotSave;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which files are a snapshot. It stands among its scope's values, so one atomic write saves it with the parameters.
 *
 * @param file the latest run's transitions; null before the first run
 * @param losses the file that tells which of its changes were rejected, if any were
 * @param delivered whether that run was
 * @param arrival the highest number of a message whose changes were given out
 * @param savedArrival the number of the latest message that was delivered
 * @param positions how many places in the feed have been given out
 * @param key how the mapping wrote the key; empty before the first run
 */
record SnapshotHead(
        @Nullable String file,
        @Nullable String losses,
        boolean delivered,
        BigDecimal arrival,
        BigDecimal savedArrival,
        long positions,
        String key) {
    static final SnapshotHead NONE = new SnapshotHead(null, null, true, BigDecimal.ZERO, BigDecimal.ZERO, 0, "");

    private static final String FILE = SnapshotSave.PREFIX + "file";
    private static final String LOSSES = SnapshotSave.PREFIX + "losses";
    private static final String DELIVERED = SnapshotSave.PREFIX + "delivered";
    private static final String ARRIVAL = SnapshotSave.PREFIX + "arrival";
    private static final String SAVED_ARRIVAL = SnapshotSave.PREFIX + "savedArrival";
    private static final String POSITIONS = SnapshotSave.PREFIX + "positions";
    private static final String KEY = SnapshotSave.PREFIX + "key";

    /** Null where the values are not those that were written. */
    static @Nullable SnapshotHead in(Map<String, Object> values) {
        if (values.keySet().stream().noneMatch(name -> name.startsWith(SnapshotSave.PREFIX))) {
            return NONE;
        }
        Object losses = values.get(LOSSES);
        if (isFileName(values.get(FILE))
                && (losses == null || isFileName(losses))
                && values.get(DELIVERED) instanceof Boolean delivered
                && values.get(ARRIVAL) instanceof BigDecimal arrival
                && values.get(SAVED_ARRIVAL) instanceof BigDecimal saved
                && values.get(POSITIONS) instanceof BigDecimal positions) {
            return new SnapshotHead(
                    (String) values.get(FILE),
                    (String) losses,
                    delivered,
                    arrival,
                    saved,
                    positions.longValue(),
                    Objects.toString(values.get(KEY), ""));
        }
        return null;
    }

    private static boolean isFileName(@Nullable Object value) {
        return value instanceof String name && name.matches("[0-9a-f-]{36}");
    }

    /** Takes the place of the head among these values, and gives them. */
    Map<String, Object> putIn(Map<String, Object> values) {
        values.keySet().removeIf(name -> name.startsWith(SnapshotSave.PREFIX));
        if (file != null) {
            values.put(FILE, file);
            if (losses != null) {
                values.put(LOSSES, losses);
            }
            values.put(DELIVERED, delivered);
            values.put(ARRIVAL, arrival);
            values.put(SAVED_ARRIVAL, savedArrival);
            values.put(POSITIONS, BigDecimal.valueOf(positions));
            values.put(KEY, key);
        }
        return values;
    }

    Set<String> files() {
        return Stream.of(file, losses).filter(Objects::nonNull).collect(Collectors.toSet());
    }
}
