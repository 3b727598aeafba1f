package dev.datamapper.engine;

import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.value.Conversions;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows every value at the paths that are read as numbers to the run's conversions. A decimal comma says how the file
 * spells {@code 1.234} even in a record that a filter drops.
 */
final class NumberWatch {
    private final FieldAccess access;
    private final boolean number;
    private final NumberWatch[] below;

    NumberWatch(SourcePath path) {
        access = new FieldAccess(path.name());
        number = path.isNumber();
        below = path.children().stream()
                .filter(NumberWatch::leadsToNumber)
                .map(NumberWatch::new)
                .toArray(NumberWatch[]::new);
    }

    private static boolean leadsToNumber(SourcePath path) {
        return path.isNumber() || path.children().stream().anyMatch(NumberWatch::leadsToNumber);
    }

    void observe(@Nullable Object value, Conversions conversions) {
        if (value instanceof Struct object) {
            for (NumberWatch field : below) {
                int slot = field.access.slotIn(object);
                if (slot >= 0) {
                    field.observe(object.get(slot), conversions);
                }
            }
            if (number) {
                conversions.noticeNumber(Values.plain(object));
            }
            return;
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements == null) {
            if (number) {
                conversions.noticeNumber(value);
            }
        } else if (number || below.length > 0) {
            for (Object element : elements) {
                observe(element, conversions);
            }
        }
    }
}
