package dev.datamapper.step;

import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The columns that removed records have and the feed has lost. A table orders its columns as they come, so the records that
 * go first must have these too, or they would follow the column of the change.
 */
final class LostColumns {
    private final Set<String> ofFeed;
    private final PathName change;
    private final int max;
    private final Map<String, FieldName> lost = new LinkedHashMap<>();
    private final ShapeCache<Shape> shapes = new ShapeCache<>(this::widen);

    /** @param change the name of the field that they go before */
    LostColumns(Shape feed, String change, int max) {
        this.ofFeed = NameAlignment.namesOf(feed);
        this.change = PathName.exactly(change);
        this.max = max;
    }

    /** Documents are left as they are, since their records commonly lack fields. */
    void note(Struct removed) {
        for (int slot = 0; slot < removed.size() && lost.size() < max; slot++) {
            FieldName key = removed.shape().key(slot);
            if (removed.has(slot) && key.matching() != FieldName.Matching.ANY_CASE && !ofFeed.contains(key.name())) {
                lost.putIfAbsent(key.name(), key);
            }
        }
    }

    boolean isEmpty() {
        return lost.isEmpty();
    }

    /** Once all are noted: the record with null for those that it lacks. */
    Struct fill(Struct record) {
        Shape shape = shapes.get(record.shape());
        int place = record.shape().slotOf(change);
        @Nullable Object[] slots = new Object[shape.size()];
        for (int slot = 0; slot < record.size(); slot++) {
            slots[slot < place ? slot : slot + shape.size() - record.size()] = record.slot(slot);
        }
        return record.changed(shape, slots);
    }

    private Shape widen(Shape own) {
        Set<String> names = NameAlignment.namesOf(own);
        List<FieldName> keys = new ArrayList<>(own.keys());
        keys.addAll(
                own.slotOf(change),
                lost.values().stream()
                        .filter(key -> !names.contains(key.name()))
                        .toList());
        return new Shape(keys);
    }
}
