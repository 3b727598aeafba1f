package dev.datamapper.format.table;

import dev.datamapper.format.OutputFields;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines of a record: its plain fields make one, and then each object or list element in it makes its own. */
public final class RecordLines {
    /** Receives the lines. */
    public interface Sink {
        /** @param declared what the mapping says of the field; null when it does not name it */
        void cell(@Nullable Object value, OutputFields.@Nullable OutputField declared);

        void endLine();
    }

    private static final RecordLines UNKNOWN = new RecordLines(OutputFields.UNKNOWN);

    private final Map<String, RecordLines> below = new HashMap<>();
    private final ShapeCache<OutputFields.@Nullable OutputField[]> fieldsByShape;

    /** Made on loading and shared by all threads. */
    RecordLines(OutputFields declared) {
        Map<String, OutputFields.OutputField> byName = new HashMap<>();
        for (OutputFields.OutputField field : declared.fields()) {
            byName.put(field.name(), field);
            if (field.children() != null) {
                below.put(field.name(), new RecordLines(field.children()));
            }
        }
        fieldsByShape = new ShapeCache<>(shape ->
                shape.keys().stream().map(key -> byName.get(key.name())).toArray(OutputFields.OutputField[]::new));
    }

    void write(@Nullable Object record, Sink sink) {
        write(record, null, sink);
    }

    private void write(@Nullable Object value, OutputFields.@Nullable OutputField field, Sink sink) {
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (value instanceof Struct object) {
            write(object, sink);
        } else if (elements != null) {
            for (Object element : elements) {
                write(element, field, sink);
            }
        } else if (value != null) {
            sink.cell(value, field);
            sink.endLine();
        }
    }

    private void write(Struct object, Sink sink) {
        OutputFields.@Nullable OutputField[] fields = fieldsByShape.get(object.shape());
        int slot = 0;
        try {
            boolean hasCells = false;
            boolean hasLines = false;
            for (; slot < fields.length; slot++) {
                if (makesLines(object.get(slot), fields[slot])) {
                    hasLines = true;
                } else if (object.has(slot) || fields[slot] != null) {
                    // A field that omitEmpty left out still holds its place, or those after it would shift.
                    sink.cell(Values.unmarked(object.get(slot)), fields[slot]);
                    hasCells = true;
                }
            }
            if (hasCells) {
                sink.endLine();
            }
            for (slot = 0; hasLines && slot < fields.length; slot++) {
                if (makesLines(object.get(slot), fields[slot])) {
                    below.getOrDefault(object.shape().name(slot), UNKNOWN).write(object.get(slot), fields[slot], sink);
                }
            }
        } catch (ValueException e) {
            throw slot < fields.length ? e.inField(object.shape().name(slot)) : e;
        }
    }

    private static boolean makesLines(@Nullable Object value, OutputFields.@Nullable OutputField field) {
        if (value == null) {
            return field != null && (field.children() != null || field.repeats());
        }
        return Values.unmarked(value) instanceof Struct
                || (!(value instanceof FormattedText) && Values.asList(value) != null);
    }
}
