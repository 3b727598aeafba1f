package dev.datamapper.source;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows every value at the paths that are read as numbers to the run's conversions. A decimal comma says how the file
 * spells {@code 1.234} even in a record that a filter drops.
 */
final class NumberEvidenceCollector {
    private static final int MIN_TWO_POINTS = 9;

    private final FieldAccess access;
    private final boolean number;
    private final NumberEvidenceCollector[] below;

    NumberEvidenceCollector(SourcePath path) {
        access = new FieldAccess(path.name());
        number = path.isNumber();
        below = path.children().stream()
                .filter(NumberEvidenceCollector::leadsToNumber)
                .map(NumberEvidenceCollector::new)
                .toArray(NumberEvidenceCollector[]::new);
    }

    private static boolean leadsToNumber(SourcePath path) {
        return path.isNumber() || path.children().stream().anyMatch(NumberEvidenceCollector::leadsToNumber);
    }

    void observe(@Nullable Object value, Conversions conversions) {
        if (value instanceof Struct object && !number) {
            observeFields(object, conversions);
        } else if (number || below.length > 0) {
            observeAny(value, conversions);
        }
    }

    private void observeFields(Struct object, Conversions conversions) {
        for (NumberEvidenceCollector field : below) {
            int slot = field.access.slotIn(object);
            Object value = slot < 0 ? null : object.slot(slot);
            if (value instanceof String text) {
                if (field.number && mayShowAnything(text)) {
                    conversions.noticeNumber(text);
                }
            } else if (value != null && !(value instanceof BigDecimal)) {
                field.observeAny(value, conversions);
            }
        }
    }

    /** It takes a comma, or two points as in {@code 1.234.567}. */
    private static boolean mayShowAnything(String text) {
        return text.indexOf(',') >= 0 || (text.length() >= MIN_TWO_POINTS && text.indexOf('.') >= 0);
    }

    private void observeAny(@Nullable Object value, Conversions conversions) {
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            for (Object element : elements) {
                observeAny(element, conversions);
            }
            return;
        }
        if (value instanceof Struct object) {
            observeFields(object, conversions);
        }
        if (number) {
            conversions.noticeNumber(Values.plain(value));
        }
    }
}
