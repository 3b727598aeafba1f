package dev.datamapper.step;

import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Walks each record down the path of a {@code flatten}, and gives a copy of it for each element at the end. */
final class RunningFlatten extends RunningStep {
    private final FlattenStep step;
    private final FieldAccess[] path;

    /** The objects on the way down, from the record on, and the slot taken in each. */
    private final Struct[] containers;

    private final int[] slots;
    private RecordOrigin origin = RecordOrigin.NONE;
    private long given;
    private long elements;
    private boolean pathFound;

    RunningFlatten(FlattenStep step, Wiring wiring) {
        super(wiring);
        this.step = step;
        this.path = step.path;
        this.containers = new Struct[path.length];
        this.slots = new int[path.length];
        this.pathFound = !step.needsPath;
    }

    @Override
    protected void process(Scope scope) {
        Object record = scope.current();
        origin = scope.origin();
        given = 0;
        elements = 0;
        pathFound = pathFound || hasPath(record, 0);
        if (step.expression != null) {
            giveEach(record, step.expression.elements(scope));
        } else {
            descend(record, 0);
        }
        filtered += given == 0 ? 1 : 0;
        added += Math.max(0, given - 1);
    }

    @Override
    protected void flush() {
        if (!pathFound && in() > 0) {
            String written =
                    Arrays.stream(path).map(name -> name.name().toString()).collect(Collectors.joining("."));
            throw absentPath(written, "; if that can be right, set keepEmpty or source.allowEmpty");
        }
    }

    @Override
    protected Object gathered() {
        return pathFound;
    }

    @Override
    protected void mergeGathered(Object gathered, OriginOffset offset) {
        pathFound |= (Boolean) gathered;
    }

    /** Whether the path is there, if only as an empty list or parent. */
    private boolean hasPath(@Nullable Object container, int depth) {
        int slot = container instanceof Struct object ? path[depth].slotIn(object) : -1;
        if (slot < 0 || !(container instanceof Struct object)) {
            return Values.isEmpty(container);
        }
        List<? extends @Nullable Object> found = Values.elements(object.get(slot));
        boolean isThere = depth == path.length - 1 || found.isEmpty();
        for (Iterator<?> each = found.iterator(); !isThere && each.hasNext(); ) {
            isThere = hasPath(each.next(), depth + 1);
        }
        return isThere;
    }

    private void descend(@Nullable Object container, int depth) {
        int slot = container instanceof Struct object ? path[depth].slotIn(object) : -1;
        if (slot < 0 || !(container instanceof Struct object)) {
            if (step.keepEmpty) {
                giveEmpty(rebuilt(depth - 1, step.hasAs ? container : withNull(container, depth)));
            }
            return;
        }
        containers[depth] = path[depth].withoutNamesakes(object);
        slots[depth] = slot;
        List<? extends @Nullable Object> found = Values.elements(path[depth].read(object));
        boolean last = depth == path.length - 1;
        if (last && step.hasAs) {
            giveEach(found.isEmpty() && !step.keepEmpty ? null : rebuilt(depth, Struct.ABSENT), found);
        } else if (found.isEmpty() && step.keepEmpty) {
            giveEmpty(rebuilt(depth, null));
        } else {
            for (Object element : found) {
                if (last) {
                    give(rebuilt(depth, element), null, ++elements);
                } else {
                    descend(element, depth + 1);
                }
            }
        }
    }

    /** An object that lacks the list still gets a null in the element's place. */
    private @Nullable Object withNull(@Nullable Object container, int depth) {
        if (!(container instanceof Struct object) || object.shape().standsForText()) {
            return container;
        }
        return step.overlay.apply(object, step.nulls[depth]);
    }

    /** The record with this value in the slot taken at a depth. */
    private @Nullable Object rebuilt(int depth, @Nullable Object value) {
        Object inner = value;
        for (int level = depth; level >= 0; level--) {
            @Nullable Object[] copy = containers[level].copySlots(containers[level].size());
            copy[slots[level]] = inner;
            inner = new Struct(containers[level].shape(), copy);
        }
        return inner;
    }

    private void giveEach(@Nullable Object record, List<? extends @Nullable Object> found) {
        if (found.isEmpty() && step.keepEmpty) {
            giveEmpty(record);
        }
        for (Object element : found) {
            give(record, element, ++elements);
        }
    }

    private void giveEmpty(@Nullable Object record) {
        give(record, null, 0);
    }

    /** @param index 0 where there is no element */
    private void give(@Nullable Object record, @Nullable Object element, long index) {
        Object result = record;
        if (step.hasAs || step.hasIndex) {
            Struct base = FieldOverlay.object(record);
            FieldOverlay.Placement placement = step.overlay.placement(base.shape(), step.additions);
            @Nullable Object[] values = base.copySlots(placement.shape().size());
            if (step.hasAs) {
                values[placement.slots()[0]] = element;
            }
            if (step.hasIndex) {
                values[placement.slots()[step.hasAs ? 1 : 0]] = index == 0 ? null : BigDecimal.valueOf(index);
            }
            result = new Struct(placement.shape(), values);
        }
        given++;
        emit(result, origin);
    }
}
