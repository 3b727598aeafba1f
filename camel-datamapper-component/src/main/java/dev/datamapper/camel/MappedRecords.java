package dev.datamapper.camel;

import dev.datamapper.format.object.JavaRecords;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The body for {@code output=iterable}. It is no {@code Collection}, which Camel and others would copy to the heap. */
final class MappedRecords implements Iterable<@Nullable Object> {
    private final Iterable<@Nullable Object> records;
    private final long count;

    MappedRecords(Iterable<@Nullable Object> records, long count) {
        this.records = records;
        this.count = count;
    }

    /** What a mapping is to read, which spares it the maps. */
    Iterable<@Nullable Object> forMapping() {
        return records instanceof JavaRecords plain ? plain.values() : this;
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return records.iterator();
    }

    @Override
    public String toString() {
        return count + (count == 1 ? " record" : " records");
    }
}
