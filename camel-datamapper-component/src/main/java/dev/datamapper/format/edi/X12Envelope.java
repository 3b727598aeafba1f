package dev.datamapper.format.edi;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Map;

/** {@code ISA}, {@code GS} and {@code ST}. */
final class X12Envelope extends OutputEnvelope {
    private static final int VERSION_DIGITS = 5;
    private static final int CONTROL_DIGITS = 9;

    private final boolean recordsRepeat;

    /** @param recordsRepeat whether an element of the output has several values */
    X12Envelope(Struct fields, SegmentText out, boolean recordsRepeat) {
        super(Standard.X12, fields, out);
        this.recordsRepeat = recordsRepeat;
    }

    /** @param isOwn whether it is {@code ISA12}; else it is {@code GS08}, which starts with the same digits */
    static String interchangeVersion(String version, boolean isOwn) {
        return isOwn
                ? padded(version, VERSION_DIGITS)
                : version.substring(0, Math.min(VERSION_DIGITS, version.length()));
    }

    static boolean hasRepeats(String interchangeVersion) {
        return interchangeVersion.compareTo("00402") >= 0;
    }

    @Override
    boolean hasGroup() {
        return true;
    }

    @Override
    void open() {
        checkLength("GS08", 1, 12);
        completeInterchange();
        completeGroup();
        checkLength("ST01", 3, 3);
        usually("ST02", "1");
        set("ST02", padded(text("ST02"), 4));
        checkLength("ST02", 4, CONTROL_DIGITS);
        writeInterchange();
        write("GS");
    }

    private void completeInterchange() {
        Map.of("ISA01", "00", "ISA03", "00", "ISA05", "ZZ", "ISA07", "ZZ", "ISA14", "0", "ISA15", "P")
                .forEach(this::usually);
        for (String qualifier : List.of("ISA01", "ISA03", "ISA05", "ISA07")) {
            set(qualifier, padded(text(qualifier), 2));
        }
        checkLength("ISA06", 1, 15);
        checkLength("ISA08", 1, 15);
        dateAndTime("ISA09", "yyMMdd", "ISA10", 4);
        boolean isOwn = !text("ISA12").isEmpty();
        set("ISA12", interchangeVersion(text(isOwn ? "ISA12" : "GS08"), isOwn));
        if (!text("ISA12").matches("00\\d{3}")) {
            throw fault(
                    "ISA12",
                    "must be a version such as '00501', as GS08 starts with, but is " + Wording.quote(text("ISA12")));
        }
        checkNumber("ISA13", CONTROL_DIGITS);
        usually("GS06", EnvelopeCheck.withoutPadding(text("ISA13")));
        set("ISA13", padded(text("ISA13"), CONTROL_DIGITS));
    }

    private void completeGroup() {
        checkLength("GS01", 2, 2);
        usually("GS02", text("ISA06").strip());
        usually("GS03", text("ISA08").strip());
        checkLength("GS02", 2, 15);
        checkLength("GS03", 2, 15);
        dateAndTime("GS04", text("ISA12").compareTo("00400") < 0 ? "yyMMdd" : "yyyyMMdd", "GS05", 8);
        checkNumber("GS06", CONTROL_DIGITS);
        usually("GS07", "X");
    }

    private void checkNumber(String name, int digits) {
        checkLength(name, 1, digits);
        if (!text(name).matches("\\d+")) {
            throw fault(name, "must be a whole number, but is " + Wording.quote(text(name)));
        }
    }

    private void writeInterchange() {
        Delimiters marks = out.marks();
        boolean repeats = marks.repetition() != Delimiters.NONE && hasRepeats(text("ISA12"));
        if (recordsRepeat && !repeats) {
            throw fault("ISA12", "is a version in which elements do not repeat, but one has several values");
        }
        Map<Integer, Character> delimiters = Map.of(11, repeats ? marks.repetition() : 'U', 16, marks.component());
        StringBuilder isa = new StringBuilder("ISA");
        for (int element = 1; element <= InterchangeBytes.ISA_WIDTHS.size(); element++) {
            isa.append(marks.element());
            isa.append(delimiters.containsKey(element) ? delimiters.get(element) : filled(element));
        }
        out.verbatim(isa.toString());
    }

    /** Receivers find the delimiters by counting bytes. */
    private String filled(int element) {
        String name = new ElementName("ISA", element, 1).toString();
        int width = InterchangeBytes.ISA_WIDTHS.get(element - 1);
        checkLength(name, 0, width);
        String text = text(name);
        if (text.chars().anyMatch(c -> c > Byte.MAX_VALUE)) {
            throw fault(name, "may hold only ASCII, but is " + Wording.quote(text));
        }
        try {
            return out.plain(text) + " ".repeat(width - text.length());
        } catch (ValueException e) {
            throw inEnvelope(e, name);
        }
    }
}
