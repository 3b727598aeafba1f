package dev.datamapper.context;

import dev.datamapper.expression.SourceFile;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.TableHeading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input's name, and the headings of its tables by the first record of each. */
public final class InputHeadings implements SourceFile {
    private record Table(long firstRecord, TableHeading heading) {}

    private static final Comparator<Table> BY_FIRST_RECORD = Comparator.comparingLong(Table::firstRecord);

    private final List<Table> tables = new ArrayList<>(1);
    private final @Nullable String name;
    private final boolean handedOver;
    private @Nullable RecordSource source;
    private long started;

    /** @param handedOver whether the input is another mapping's result */
    public InputHeadings(@Nullable String name, boolean handedOver) {
        this.name = name;
        this.handedOver = handedOver;
    }

    /** Says which file the records come from, from now on. */
    public void startSource(RecordSource next) {
        source = next;
    }

    /** Null where the run reads nothing but one body. */
    public @Nullable RecordSource source() {
        return source;
    }

    @Override
    public @Nullable String input() {
        return source == null ? null : source.input();
    }

    public void start(long firstRecord, TableHeading heading) {
        if (!tables.isEmpty() && tables.get(tables.size() - 1).firstRecord == firstRecord) {
            tables.remove(tables.size() - 1);
        }
        tables.add(new Table(firstRecord, heading));
        started++;
    }

    /** Its tables as a value, for {@link #addTables}. */
    public List<Object[]> tables() {
        return tables.stream()
                .map(table -> new Object[] {table.firstRecord, table.heading.toValues()})
                .toList();
    }

    /** Starts the tables that were met elsewhere, behind so many records. */
    public void addTables(List<?> others, long recordsBefore) {
        for (Object packed : others) {
            Object[] table = (Object[]) packed;
            start(recordsBefore + (Long) table[0], TableHeading.ofValues((Object[]) table[1]));
        }
    }

    /** That of the table which is being read; null when the input is none. */
    public @Nullable TableHeading latest() {
        return tables.isEmpty() ? null : tables.get(tables.size() - 1).heading;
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
        return source == null ? name : source.file();
    }

    @Override
    public @Nullable TableHeading headingOf(long record) {
        if (record == 0 && tables.size() > 1) {
            throw ValueException.ofSource("several sheets were read, each with its own titles:"
                    + " read them for each record, inside an aggregate such as first(...)");
        }
        if (tables.isEmpty()) {
            return null;
        }
        int found = Collections.binarySearch(tables, new Table(record, tables.get(0).heading), BY_FIRST_RECORD);
        int index = record == 0 ? 0 : found >= 0 ? found : -found - 2;
        return index < 0 ? null : tables.get(index).heading;
    }

    @Override
    public void checkIsOriginal(String wanted) {
        if (handedOver) {
            throw ValueException.ofSource(wanted + " is known only to the mapping that reads the file,"
                    + " and this input is another mapping's result: copy it into a field there");
        }
    }
}
