package dev.datamapper.step;

import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.RememberedFunction;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes fields out of records. A path through a list drops the field from each element. */
public final class DroppedFields {
    private static final RememberedFunction FROM_EACH = new RememberedFunction(DroppedFields::withoutInEach);

    private final List<FieldAccess[]> paths = new ArrayList<>();
    private final Outline output;

    public DroppedFields(List<Syntax.Path> dropped, Outline records, CompileScope scope, ExpressionCompiler compiler) {
        Outline remaining = records;
        for (Syntax.Path path : dropped) {
            // A field that is not there needs no dropping, but it is reported: a misspelt name would let the real one
            // through.
            compiler.compile(path, scope.forField(true));
            List<PathName> names = OutlineChanges.names(path.leadingNames(), compiler);
            readAllAttributes(remaining, names, path.position());
            paths.add(names.stream().map(FieldAccess::new).toArray(FieldAccess[]::new));
            remaining = OutlineChanges.without(remaining, names, path.position(), false);
        }
        output = remaining;
    }

    /** Whether an XML element is left with just its text depends on all of its attributes, read or not. */
    private static void readAllAttributes(Outline record, List<PathName> path, Position position) {
        PathName last = path.get(path.size() - 1);
        Outline container = last.isAttribute() || last.isText() ? record : null;
        for (int i = 0; container != null && i < path.size() - 1; i++) {
            container = container.member(path.get(i), PathUsage.SILENT, position);
        }
        if (container != null) {
            container.readWhole();
        }
    }

    public Outline output() {
        return output;
    }

    /** What is left of the record that the scope points at. */
    public @Nullable Object apply(Scope scope) {
        Object record = scope.current();
        for (FieldAccess[] path : paths) {
            record = without(record, path, 0, scope);
        }
        return record;
    }

    /** An XML element that lost its last attribute is just its text. */
    private static @Nullable Object textIfBare(Struct object) {
        boolean bare = object.shape().standsForText()
                && object.toMap().keySet().stream().allMatch(FieldName.TEXT::equals);
        return bare ? Values.plain(object) : object;
    }

    private static @Nullable Object without(@Nullable Object value, FieldAccess[] path, int depth, Scope scope) {
        if (value instanceof Struct object) {
            @Nullable Object[] slots = null;
            for (int slot : path[depth].slotsIn(object.shape())) {
                if (object.has(slot)) {
                    slots = slots != null ? slots : object.copySlots(object.size());
                    slots[slot] = depth == path.length - 1
                            ? Struct.ABSENT
                            : without(object.get(slot), path, depth + 1, scope);
                }
            }
            return slots == null ? object : textIfBare(object.changed(object.shape(), slots));
        }
        return Values.asList(value) == null ? value : FROM_EACH.apply(scope, value, path, depth);
    }

    /** @param inputs a list, the path, and how much of the path leads to the list */
    private static Object withoutInEach(@Nullable Object[] inputs, Scope scope) {
        Object value = inputs[0];
        FieldAccess[] path = (FieldAccess[]) Objects.requireNonNull(inputs[1]);
        int depth = (Integer) Objects.requireNonNull(inputs[2]);
        List<? extends @Nullable Object> elements = Values.elements(value);
        List<@Nullable Object> changed =
                MultipleValues.is(value) ? new MultipleValues() : new ArrayList<>(elements.size());
        elements.forEach(element -> changed.add(without(element, path, depth, scope)));
        return changed;
    }
}
