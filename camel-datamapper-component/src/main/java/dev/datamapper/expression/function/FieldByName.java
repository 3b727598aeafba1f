package dev.datamapper.expression.function;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code get}: reads the field that the data names. An object that serves as a table is indexed once. */
final class FieldByName implements Evaluator {
    private static final int MAX_SCANNED = 16;

    private final Evaluator object;
    private final Arguments.Argument<String> name;
    private final ShapeCache<Map<String, int[]>> indexes = new ShapeCache<>(FieldByName::index);

    FieldByName(Arguments arguments) {
        object = arguments.get(0);
        name = arguments.text(1);
    }

    @Override
    public @Nullable Object evaluate(Scope scope) {
        Object found = object.evaluate(scope);
        String wanted = name.in(scope);
        return wanted == null ? null : read(found, wanted);
    }

    private @Nullable Object read(@Nullable Object value, String wanted) {
        if (value instanceof Struct fields) {
            int[] slots = fields.size() <= MAX_SCANNED
                    ? fields.shape().slotsOf(PathName.exactly(wanted))
                    : indexes.get(fields.shape()).getOrDefault(wanted, new int[0]);
            return slots.length == 0
                    ? null
                    : slots.length == 1
                            ? fields.get(slots[0])
                            : several(Arrays.stream(slots).mapToObj(fields::get));
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            return several(elements.stream().map(element -> read(element, wanted)));
        } else if (!Values.isEmpty(value)) {
            throw new ValueException(Values.describe(value) + " is not an object, so it has no field to get");
        }
        return null;
    }

    private static MultipleValues several(Stream<? extends @Nullable Object> found) {
        MultipleValues values = new MultipleValues();
        found.forEachOrdered(values::addFound);
        return values;
    }

    private static Map<String, int[]> index(Shape shape) {
        Map<String, int[]> slots = new HashMap<>();
        for (int slot = 0; slot < shape.size(); slot++) {
            FieldName key = shape.key(slot);
            for (String spelling : new HashSet<>(List.of(key.name(), key.local()))) {
                slots.merge(
                        spelling,
                        new int[] {slot},
                        (earlier, own) -> IntStream.concat(Arrays.stream(earlier), Arrays.stream(own))
                                .toArray());
            }
        }
        return slots;
    }
}
