package dev.datamapper.format.edi;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The opening and closing segments of one output: the values that the mapping gives, and the usual ones for the rest. */
abstract class OutputEnvelope {
    protected final SegmentText out;
    private final OffsetDateTime now;
    private final Standard standard;
    private final Map<String, Object> values = new HashMap<>();

    OutputEnvelope(Standard standard, Struct fields, SegmentText out) {
        this.standard = standard;
        this.out = out;
        Map<String, @Nullable Object> given = fields.toMap();
        now = (OffsetDateTime) Objects.requireNonNull(given.remove(EdiWriteOptions.NOW));
        given.forEach((name, value) -> {
            if (value != null && !Values.isEmpty(value)) {
                values.put(String.valueOf(ElementName.parse(name)), value);
            }
        });
    }

    /** Writes what comes before the first transaction. */
    abstract void open();

    /** @param index from 0 */
    void openTransaction(long index) {
        String control = controlOf(standard.transaction);
        if (index > 0) {
            String last = text(control);
            if (!last.matches("\\d{1,14}")) {
                throw fault(control, "must be a number, from which the transactions are counted");
            }
            String next = Long.toString(Long.parseLong(last) + 1);
            values.put(control, padded(next, last.length()));
        }
        write(standard.transaction.opening());
    }

    /** @param segments those between the opening and the closing one */
    void closeTransaction(long segments) {
        close(standard.transaction, segments + 2);
    }

    /** Writes what comes after the last transaction. */
    void close(long transactions) {
        if (hasGroup()) {
            close(standard.group, transactions);
        }
        close(standard.interchange, hasGroup() ? 1 : transactions);
    }

    abstract boolean hasGroup();

    private void close(Standard.Level level, long count) {
        out.start(level.closing());
        out.add(1, 0, 1, Long.toString(count));
        out.add(2, 0, 1, text(controlOf(level)));
        out.end();
    }

    private static String controlOf(Standard.Level level) {
        return new ElementName(level.opening(), level.control(), 1).toString();
    }

    protected final void write(String tag) {
        out.start(tag);
        elementsOf(tag).forEach(name -> {
            try {
                out.add(name.element(), 0, name.component(), values.get(name.toString()));
            } catch (ValueException e) {
                throw inEnvelope(e, name.toString());
            }
        });
        out.end();
    }

    protected final List<ElementName> elementsOf(String tag) {
        return values.keySet().stream()
                .filter(name -> name.startsWith(tag))
                .map(name -> Objects.requireNonNull(ElementName.parse(name)))
                .sorted(Comparator.comparingInt(ElementName::element).thenComparingInt(ElementName::component))
                .toList();
    }

    /** Empty where it has no value. */
    protected final String text(String name) {
        try {
            return Values.text(values.get(name));
        } catch (ValueException e) {
            throw inEnvelope(e, name);
        }
    }

    protected final void set(String name, String text) {
        values.put(name, text);
    }

    protected final void usually(String name, String text) {
        if (!text.isEmpty()) {
            values.putIfAbsent(name, text);
        }
    }

    /**
     * Each is now, unless it is given: as digits, or as a date. A date with a time gives both.
     *
     * @param timeDigits more than four where seconds may follow
     */
    protected final void dateAndTime(String date, String pattern, String time, int timeDigits) {
        Object given = values.get(date);
        if (given instanceof LocalDateTime || given instanceof OffsetDateTime) {
            values.putIfAbsent(time, given);
        }
        moment(date, pattern, pattern.length());
        moment(time, "HHmm", timeDigits);
    }

    private void moment(String name, String pattern, int mostDigits) {
        Object value = values.getOrDefault(name, now);
        if (value instanceof Temporal given) {
            try {
                set(name, DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(given));
            } catch (DateTimeException e) {
                throw fault(name, "needs a time, but is only a date");
            }
        } else if (value instanceof Number) {
            set(name, padded(text(name), pattern.length()));
        }
        if (!text(name).matches("\\d{" + pattern.length() + "," + mostDigits + "}")) {
            throw fault(name, "must be a date, or digits as in " + pattern + ", but is " + Wording.quote(text(name)));
        }
    }

    protected final void checkLength(String name, int least, int most) {
        int length = text(name).length();
        if (length == 0 && least > 0) {
            throw fault(name, "has no value");
        } else if (length < least || length > most) {
            throw fault(
                    name,
                    "must have " + (least == most ? "" : least + " to ") + most + " characters, but is "
                            + Wording.quote(text(name)));
        }
    }

    protected static String padded(String digits, int width) {
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    protected static ValueException fault(String name, String reason) {
        return inEnvelope(new ValueException("it " + reason), name);
    }

    protected static ValueException inEnvelope(ValueException fault, String name) {
        return fault.inField(name).inField("envelope");
    }
}
