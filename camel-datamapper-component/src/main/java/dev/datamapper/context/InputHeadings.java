package dev.datamapper.context;

import dev.datamapper.expression.SourceFile;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.TableHeading;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The input's name, and the headings of its tables by the first record of each. */
public final class InputHeadings implements SourceFile {
    private final NavigableMap<Long, TableHeading> byFirstRecord = new TreeMap<>();
    private final @Nullable String name;
    private final boolean handedOver;
    private long started;

    /** @param handedOver whether the input is another mapping's result */
    public InputHeadings(@Nullable String name, boolean handedOver) {
        this.name = name;
        this.handedOver = handedOver;
    }

    public void start(long firstRecord, TableHeading heading) {
        byFirstRecord.put(firstRecord, heading);
        started++;
    }

    /** That of the table which is being read; null when the input is none. */
    public @Nullable TableHeading latest() {
        return byFirstRecord.isEmpty() ? null : byFirstRecord.lastEntry().getValue();
    }

    /** How many tables have started, with or without records. */
    public long started() {
        return started;
    }

    public boolean isHandedOver() {
        return handedOver;
    }

    @Override
    public @Nullable String name() {
        return name;
    }

    @Override
    public @Nullable TableHeading headingOf(long record) {
        if (record == 0 && byFirstRecord.size() > 1) {
            throw ValueException.ofSource("several sheets were read, each with its own titles:"
                    + " read them for each record, inside an aggregate such as first(...)");
        }
        Map.Entry<Long, TableHeading> table =
                record == 0 ? byFirstRecord.firstEntry() : byFirstRecord.floorEntry(record);
        return table == null ? null : table.getValue();
    }

    @Override
    public void checkIsOriginal(String wanted) {
        if (handedOver) {
            throw ValueException.ofSource(wanted + " is known only to the mapping that reads the file,"
                    + " and this input is another mapping's result: copy it into a field there");
        }
    }
}
