package dev.datamapper.context;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.json.JsonFormatWriter;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.RecordLimit;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The records that one run rejects. */
public final class Rejects implements RejectSink {
    /** A run fails when its rejects are past both the count and the percentage. */
    public record Limit(long count, BigDecimal percent, String written) {
        boolean isExceeded(long rejected, long records) {
            return new RecordLimit(count, percent).isExceeded(rejected, records);
        }

        /** Whether no number of good records to come could make up for these rejects. */
        boolean isExceededForGood(long rejected) {
            return rejected > count && percent.signum() == 0;
        }
    }

    private static final Shape ENTRY = Shape.of(List.of("position", "line", "step", "field", "error", "record"));

    /** Of a record that did not come from the one body. */
    private static final Shape ENTRY_WITH_SOURCE =
            Shape.of(List.of("position", "line", "step", "field", "error", "record", "source"));

    private final @Nullable Limit limit;
    private final Workspace workspace;
    private @Nullable ExternalSort bySource;
    private @Nullable RecordError first;
    private @Nullable BiConsumer<RecordError, @Nullable Object> observer;
    private long count;
    private Runnable catchUp = () -> {};

    /** @param limit null when the first record error fails the run */
    public Rejects(@Nullable Limit limit, Workspace workspace) {
        this.limit = limit;
        this.workspace = workspace;
    }

    /** @param value finishes the work on earlier records, whose errors must come first */
    public void beforeEach(Runnable value) {
        catchUp = value;
    }

    public void observe(Consumer<RecordError> each) {
        observeWithRecords((error, record) -> each.accept(error));
    }

    public void observeWithRecords(BiConsumer<RecordError, @Nullable Object> each) {
        observer = observer == null ? each : observer.andThen(each);
    }

    public long count() {
        return count;
    }

    @Override
    public void add(RecordError error, @Nullable Object record) {
        catchUp.run();
        if (limit == null) {
            throw new RecordException(error);
        }
        first = first != null ? first : error;
        if (observer != null) {
            observer.accept(error, record);
        }
        if (limit.isExceededForGood(++count)) {
            throw tooMany(count + " records");
        }
        bySource = bySource != null ? bySource : workspace.newSort();
        Object[] entry = {
            known(error.record()), known(error.line()), error.step(), error.field(), error.reason(), record
        };
        RecordSource source = error.source();
        if (source != null) {
            entry = Arrays.copyOf(entry, ENTRY_WITH_SOURCE.size());
            entry[ENTRY.size()] = source.toString();
        }
        String input = source == null || source.input() == null ? "" : source.input();
        bySource.add(
                new SortKey().addText(input).addLong(error.record()),
                new Struct(source == null ? ENTRY : ENTRY_WITH_SOURCE, entry));
    }

    private static @Nullable BigDecimal known(long number) {
        return number == 0 ? null : BigDecimal.valueOf(number);
    }

    public void checkLimit(long records) {
        if (limit != null && limit.isExceeded(count, records)) {
            throw tooMany(count + " of " + records + " records");
        }
    }

    private SourceException tooMany(String howMany) {
        return new SourceException(howMany + " were rejected, more than maxRejects allows ("
                + Objects.requireNonNull(limit).written + "). The first: " + first);
    }

    /** The rejects as a JSON list, in the order of the source; null when there are none. */
    public @Nullable Spool write(Limits limits) throws IOException {
        if (bySource == null) {
            return null;
        }
        Spool spool = workspace.newSpool();
        RecordWriter writer = new JsonFormatWriter(new WriterPlan(
                        WriteOptions.of(Format.JSON), OutputFields.UNKNOWN, null, null, limits, new Problems()))
                .open(spool, workspace, false, true);
        try (ExternalSort sort = bySource) {
            for (ExternalSort.Cursor cursor = sort.sorted(); cursor.next(); ) {
                write((Struct) Objects.requireNonNull(cursor.value()), writer);
            }
        }
        writer.finish(null, null);
        return spool;
    }

    /** A record may have been rejected for a character that no encoding holds. It then goes as ASCII text of its JSON. */
    private static void write(Struct entry, RecordWriter writer) throws IOException {
        try {
            writer.write(entry);
        } catch (ValueException e) {
            @Nullable Object[] slots = entry.copySlots(entry.size());
            for (int slot = 0; slot < slots.length; slot++) {
                if (slots[slot] != null && !(slots[slot] instanceof BigDecimal)) {
                    slots[slot] = escaped(slots[slot] instanceof String text ? text : Json.write(slots[slot]));
                }
            }
            writer.write(new Struct(entry.shape(), slots));
        }
    }

    private static String escaped(String text) {
        return text.chars()
                .mapToObj(c -> c < 0x80 ? Character.toString(c) : String.format("\\u%04X", c))
                .collect(Collectors.joining());
    }
}
