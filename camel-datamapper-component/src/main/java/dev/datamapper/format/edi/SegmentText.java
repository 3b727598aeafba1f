package dev.datamapper.format.edi;

import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;

/** The text of segments, as it is written. Separators wait for a value, so that no segment ends in empty elements. */
final class SegmentText {
    private final Delimiters marks;
    private final DocumentEncoding encoding;
    private final String ending;
    private final StringBuilder text = new StringBuilder();
    private long segments;
    private int element;
    private int component;
    private int repeat;
    private boolean repeated;

    SegmentText(Delimiters marks, DocumentEncoding encoding, @Nullable String newline) {
        this.marks = marks;
        this.encoding = encoding;
        boolean endsLine = marks.terminator() == '\n' || marks.terminator() == '\r';
        this.ending = newline == null
                ? String.valueOf(marks.terminator())
                : endsLine ? newline : marks.terminator() + newline;
    }

    Delimiters marks() {
        return marks;
    }

    long segments() {
        return segments;
    }

    /** Whether an element was ever given several values. */
    boolean hasRepeated() {
        return repeated;
    }

    /** Gives all so far, and starts afresh. */
    String take() {
        String all = text.toString();
        clear();
        return all;
    }

    void clear() {
        text.setLength(0);
        segments = 0;
    }

    void start(String tag) {
        text.append(tag);
        element = 0;
    }

    /** Values must come in the order of their positions. */
    void add(int newElement, int newRepeat, int newComponent, @Nullable Object value) {
        String spelt = spelt(value);
        if (spelt.isEmpty()) {
            return;
        }
        for (; element < newElement; element++) {
            text.append(marks.element());
            repeat = 0;
            component = 1;
        }
        for (; repeat < newRepeat; repeat++) {
            if (marks.repetition() == Delimiters.NONE) {
                throw new ValueException("it has several values, but elements repeat only from X12 version 00402 and"
                        + " EDIFACT syntax 4: repeat the segment with each");
            }
            text.append(marks.repetition());
            repeated = true;
            component = 1;
        }
        for (; component < newComponent; component++) {
            text.append(marks.component());
        }
        append(spelt);
    }

    void end() {
        text.append(ending);
        segments++;
    }

    /** A whole segment, whose text is known to be right. */
    void verbatim(String segment) {
        text.append(segment);
        end();
    }

    /** @throws ValueException where the value cannot stand in an element as it is */
    String plain(String value) {
        for (int i = 0; i < value.length(); i++) {
            String option = marks.optionOf(value.charAt(i));
            if (option != null) {
                throw new ValueException(Wording.quote(value) + " holds a delimiter, which X12 cannot write within a"
                        + " value: take it out with replace(), or set target." + option);
            } else if (value.charAt(i) < ' ') {
                throw DocumentEncoding.cannotHold("an element", value.charAt(i), value);
            }
        }
        return encoding.check(value);
    }

    private void append(String value) {
        if (marks.release() == Delimiters.NONE) {
            text.append(plain(value));
            return;
        }
        encoding.check(value);
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c < ' ') {
                throw DocumentEncoding.cannotHold("an element", c, value);
            } else if (marks.optionOf(c) != null) {
                text.append(marks.release());
            }
            text.append(c);
        }
    }

    private String spelt(@Nullable Object value) {
        if (value instanceof String plain) {
            return plain;
        } else if (value instanceof LocalDate date) {
            if (date.getYear() < 0 || date.getYear() > 9999) {
                throw new ValueException(Values.describe(date) + " does not fit CCYYMMDD");
            }
            return DateTimeFormatter.BASIC_ISO_DATE.format(date);
        } else if (value instanceof Temporal) {
            throw new ValueException(Values.describe(value) + " is a date with a time, which partners spell in many"
                    + " ways: give it a format, such as yyyyMMddHHmm");
        }
        String spelt = Values.text(value);
        return value instanceof Number ? spelt.replace('.', marks.decimalMark()) : spelt;
    }
}
