package dev.datamapper.format.table;

import dev.datamapper.format.OutputFields;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.Shape;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the records of one output over columns, which it learns as they come: an object gives dotted columns, and any
 * record may bring a new name.
 *
 * <p>Each column has a slot in the rows that are written. The first record sets the slots in their final order; columns
 * that come later take slots at the end, and {@link #finish} says how to rearrange them.
 */
public final class OutputColumns {
    /** The column of a record that is a plain value. */
    private static final String VALUE = "value";

    private static final int NO_SLOT = -1;

    /** The columns in their final order, and the slot of each; -1 where no row has one. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Arrangement(List<String> names, int[] slots) {
        /** A row as it was written, in the final order. */
        public <T> @Nullable T[] arrange(@Nullable T[] row) {
            @Nullable T[] arranged = Arrays.copyOf(row, slots.length);
            for (int column = 0; column < slots.length; column++) {
                arranged[column] = slots[column] >= 0 && slots[column] < row.length ? row[slots[column]] : null;
            }
            return arranged;
        }
    }

    /** A field at any depth. It is a column unless it only ever held objects. */
    private static final class ColumnNode {
        final String name;
        final @Nullable ColumnNode parent;

        /** The fields below this one, which stand in its place. */
        final List<ColumnNode> followers = new ArrayList<>(0);

        boolean listed;
        boolean heldValue;
        boolean heldObject;
        int slot = NO_SLOT;
        long latestRecord;

        /** The shape of the latest object here, and the field for each of its slots. */
        @Nullable
        Shape shape;

        ColumnNode[] children = {};

        ColumnNode(String name, @Nullable ColumnNode parent) {
            this.name = name;
            this.parent = parent;
        }

        /** With all that it takes to write it, but not to place it. */
        ColumnNode known() {
            ColumnNode copy = new ColumnNode(name, null);
            copy.listed = listed;
            copy.heldValue = heldValue;
            copy.slot = slot;
            return copy;
        }

        boolean isColumn() {
            return heldValue || !heldObject;
        }
    }

    private final OutputFields declared;
    private final Limits limits;
    private final ColumnNode root = new ColumnNode("", null);
    private final Map<String, ColumnNode> byName = new HashMap<>();
    private int width;
    private int firstWidth = NO_SLOT;
    private long records;

    private ColumnNode[] fields = new ColumnNode[16];
    private @Nullable Object[] values = new Object[16];
    private int count;
    private boolean bringsNews;

    /** That of the latest record, if each of its slots gave one value of a known column. */
    private @Nullable Shape rowShape;

    /** The latest record, if it had that shape too; its values are then not copied. */
    private @Nullable Struct row;

    private boolean isRowInOrder;
    private boolean isFrozen;
    private @Nullable OutputColumns frozen;

    public OutputColumns(OutputFields declared, Limits limits) {
        this.declared = declared;
        this.limits = limits;
        root.listed = true;
        declare(root, declared, false);
    }

    /** A copy that takes only records which bring no news. Any number of threads may copy that again, as long as none uses it. */
    public OutputColumns frozen() {
        if (frozen != null) {
            return frozen;
        }
        OutputColumns copy = new OutputColumns(OutputFields.UNKNOWN, limits);
        copy.isFrozen = true;
        copy.width = width;
        copy.firstWidth = firstWidth;
        byName.forEach((name, field) -> copy.byName.put(name, field.known()));
        frozen = isFrozen ? null : copy;
        return copy;
    }

    /** Reports the fields that the mapping makes lists. */
    public static void checkNoLists(OutputFields declared, Problems problems) {
        for (OutputFields.OutputField field : declared.fields()) {
            if (field.repeats()) {
                problems.add(
                        field.position(),
                        "field " + field.name() + ": " + listInCell().reason());
            } else if (field.children() != null) {
                checkNoLists(field.children(), problems);
            }
        }
    }

    /**
     * Takes a record apart. Nothing is learnt from it until it is {@linkplain #accept accepted}.
     *
     * @return the number of its values
     */
    public int spread(@Nullable Object record) {
        if (record instanceof Struct object && object.shape() == rowShape && isRow(object)) {
            row = object;
            return count;
        }
        row = null;
        rowShape = null;
        records++;
        count = 0;
        bringsNews = firstWidth == NO_SLOT;
        List<? extends @Nullable Object> cells = Values.asList(record);
        if (record instanceof Struct object) {
            spread(root, object);
            rowShape = count == object.size() && !bringsNews && Arrays.equals(fields, 0, count, root.children, 0, count)
                    ? object.shape()
                    : null;
            isRowInOrder = count == width;
            for (int index = 0; isRowInOrder && index < count; index++) {
                isRowInOrder = fields[index].slot == index;
            }
        } else if (cells != null) {
            for (int column = 0; column < cells.size(); column++) {
                add(child(root, ColumnNames.nameFor(column)), cells.get(column));
            }
        } else if (record != null) {
            add(child(root, VALUE), record);
        }
        return count;
    }

    public @Nullable Object value(int index) {
        return row != null ? row.slot(index) : values[index];
    }

    /** Whether the record has a value for each slot, in their order, and brings no news. */
    public boolean isWholeRow() {
        return rowShape != null && isRowInOrder;
    }

    public String name(int index) {
        return fields[index].name;
    }

    /** The slot of a value, once its record is accepted; -1 for a null that stands in place of an object. */
    public int slot(int index) {
        return fields[index].slot;
    }

    /** Whether accepting the record would change the columns. */
    public boolean bringsNews() {
        return bringsNews;
    }

    /** Makes the record's fields columns. */
    public void accept() {
        if (!bringsNews) {
            return;
        } else if (isFrozen) {
            throw new NeedsSequence("a record changes the columns");
        }
        frozen = null;
        for (int index = 0; index < count; index++) {
            list(fields[index]);
            fields[index].heldValue |= values[index] != null;
        }
        List<ColumnNode> columns = firstWidth == NO_SLOT
                ? columnsBelow(root, new ArrayList<>())
                : Arrays.asList(fields).subList(0, count);
        for (ColumnNode field : columns) {
            if (field.slot == NO_SLOT && field.isColumn()) {
                field.slot = width++;
            }
        }
        firstWidth = firstWidth == NO_SLOT ? width : firstWidth;
    }

    /** The slots that a row has now. */
    public int width() {
        return width;
    }

    public Arrangement finish() {
        declare(root, declared, true);
        List<ColumnNode> columns = columnsBelow(root, new ArrayList<>());
        List<String> names = new ArrayList<>(columns.size());
        int[] slots = new int[columns.size()];
        for (ColumnNode column : columns) {
            slots[names.size()] = column.slot;
            names.add(column.name);
        }
        return new Arrangement(names, slots);
    }

    /** Whether every row was written with just these columns, in this order. */
    public boolean isAsWritten(Arrangement arrangement) {
        int[] slots = arrangement.slots();
        boolean inOrder = firstWidth == width && width == slots.length;
        for (int column = 0; inOrder && column < width; column++) {
            inOrder = slots[column] == column;
        }
        return inOrder || firstWidth == NO_SLOT;
    }

    /** Where the mapping names only some of the fields, the records give the order, so those wait until the end. */
    private void declare(ColumnNode parent, OutputFields group, boolean atEnd) {
        if (group.complete() || atEnd) {
            for (OutputFields.OutputField named : group.fields()) {
                ColumnNode field = child(parent, named.name());
                list(field);
                if (named.children() != null) {
                    declare(field, named.children(), atEnd);
                }
            }
        }
    }

    /** Most records are like the one before: flat, with text and numbers in the same fields. */
    private boolean isRow(Struct object) {
        for (int slot = 0; slot < count; slot++) {
            Object value = object.slot(slot);
            if (value != null
                    && !((value instanceof String || value instanceof BigDecimal || isCommon(value))
                            && fields[slot].heldValue)) {
                return false;
            }
        }
        return true;
    }

    private void spread(ColumnNode parent, Struct object) {
        Shape shape = object.shape();
        ColumnNode[] children = parent.children;
        if (shape != parent.shape) {
            children = new ColumnNode[shape.size()];
            for (int slot = 0; slot < children.length; slot++) {
                children[slot] = child(parent, shape.name(slot));
            }
            parent.shape = shape;
            parent.children = children;
        }
        for (int slot = 0; slot < children.length; slot++) {
            Object value = object.slot(slot);
            if (value != Struct.ABSENT) {
                add(children[slot], value);
            }
        }
    }

    private void add(ColumnNode field, @Nullable Object found) {
        Object value = Values.unmarked(found);
        if (value instanceof Struct object) {
            spread(field, object);
            return;
        }
        if (value != null && !isCommon(value) && Values.asList(value) != null) {
            throw listInCell().inField(field.name);
        }
        if (field.latestRecord == records) {
            throw new ValueException("two fields give a column of this name").inField(field.name);
        }
        field.latestRecord = records;
        bringsNews |= !field.listed || (value != null && !field.heldValue);
        if (count == fields.length) {
            fields = Arrays.copyOf(fields, count * 2);
            values = Arrays.copyOf(values, count * 2);
        }
        fields[count] = field;
        values[count++] = value;
    }

    private static boolean isCommon(Object value) {
        return value instanceof SpeltText || value instanceof LocalDate || value instanceof FormattedText;
    }

    private ColumnNode child(ColumnNode parent, String name) {
        String dotted = parent == root ? name : parent.name + "." + name;
        ColumnNode field = byName.get(dotted);
        if (field == null) {
            if (byName.size() >= limits.maxColumns()) {
                throw ValueException.ofSource(limits.tooManyColumns()).inField(dotted);
            }
            field = new ColumnNode(dotted, parent);
            byName.put(dotted, field);
        }
        return field;
    }

    /** Gives a field its place: after the others that stand for the nearest listed field above it. */
    private static void list(ColumnNode field) {
        if (field.listed) {
            return;
        }
        field.listed = true;
        for (ColumnNode above = field.parent; above != null; above = above.parent) {
            above.heldObject = true;
            if (above.listed) {
                above.followers.add(field);
                return;
            }
        }
    }

    private static List<ColumnNode> columnsBelow(ColumnNode parent, List<ColumnNode> columns) {
        for (ColumnNode field : parent.followers) {
            if (field.isColumn()) {
                columns.add(field);
            }
            columnsBelow(field, columns);
        }
        return columns;
    }

    private static ValueException listInCell() {
        return new ValueException("a list does not fit in one cell: use flatten for a row per element, or join");
    }
}
