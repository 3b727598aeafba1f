package dev.datamapper.field;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.WindowSlots;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The compiled fields of a window, and the values that they take from other records. */
public record WindowFields(FieldSet output, List<WindowSlots.Slot> slots) {
    static WindowFields compile(List<FieldDefinition> definitions, CompileScope frame, FieldCompiler compiler) {
        WindowSlots slots = new WindowSlots();
        CompileScope inWindow = frame.inWindow(slots);
        List<Field> fields = new ArrayList<>();
        BitSet waiting = new BitSet();
        for (FieldDefinition definition : definitions) {
            int first = slots.slots().size();
            slots.startField(definition.name());
            Field field = compiler.plain(definition, inWindow);
            if (remembers(field) && slots.slots().size() > first) {
                compiler.compiler()
                        .problem(
                                definition.position(),
                                "a script that may keep something between records cannot share a field with the values of a window: compute it in a set step");
            }
            waiting.set(
                    fields.size(),
                    slots.slots().stream()
                            .skip(first)
                            .anyMatch(slot -> slot.source().looksAhead()));
            fields.add(field);
        }
        for (int i = waiting.nextClearBit(0); i < fields.size(); i = waiting.nextClearBit(i + 1)) {
            if (!waiting.isEmpty() || remembers(fields.get(i))) {
                fields.set(i, computedEarly(fields.get(i), slots));
            }
        }
        return new WindowFields(new FieldSet(fields), List.copyOf(slots.slots()));
    }

    private static boolean remembers(Field field) {
        return field.known().reads().mayRemember();
    }

    /** If the field fails, it then does so before its record has counted for any other. */
    private static Field computedEarly(Field field, WindowSlots slots) {
        Evaluator value = scope -> {
            Object result = field.evaluate(scope);
            return result == Struct.ABSENT ? null : result;
        };
        Evaluator kept = slots.add(
                new WindowSlots.Early(value, remembers(field)), field.known().position());
        return new Field(field.known(), kept, field.omitEmpty(), field.spread());
    }
}
