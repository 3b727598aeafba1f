package dev.datamapper.format.edi;

import dev.datamapper.value.Struct;
import java.util.Map;

/** {@code UNB} and {@code UNH}, and {@code UNG} where the mapping gives any of its elements. */
final class EdifactEnvelope extends OutputEnvelope {
    private static final int REFERENCE_LENGTH = 14;

    private final EdiWriteOptions options;

    EdifactEnvelope(Struct fields, SegmentText out, EdiWriteOptions options) {
        super(Standard.EDIFACT, fields, out);
        this.options = options;
    }

    @Override
    boolean hasGroup() {
        return !elementsOf("UNG").isEmpty();
    }

    @Override
    void open() {
        usually("UNB01", options.syntax());
        usually("UNB01_2", "3");
        checkLength("UNB01", 4, 4);
        checkLength("UNB02", 1, 35);
        checkLength("UNB03", 1, 35);
        dateAndTime("UNB04");
        checkLength("UNB05", 1, REFERENCE_LENGTH);
        usually("UNH01", "1");
        usually("UNH02_4", "UN");
        checkLength("UNH01", 1, REFERENCE_LENGTH);
        checkLength("UNH02", 1, 6);
        checkLength("UNH02_2", 1, 3);
        checkLength("UNH02_3", 1, 3);
        if (options.advice()) {
            out.verbatim(out.marks().advice());
        }
        write("UNB");
        if (hasGroup()) {
            Map.of(
                            "UNG01", "UNH02", "UNG02", "UNB02", "UNG03", "UNB03", "UNG05", "UNB05", "UNG06", "UNH02_4",
                            "UNG07", "UNH02_2", "UNG07_2", "UNH02_3")
                    .forEach((own, other) -> usually(own, text(other)));
            dateAndTime("UNG04");
            checkLength("UNG05", 1, REFERENCE_LENGTH);
            write("UNG");
        }
    }

    private void dateAndTime(String name) {
        String date = text("UNB01_2").compareTo("4") >= 0 ? "yyyyMMdd" : "yyMMdd";
        dateAndTime(name, date, name + "_2", 4);
    }
}
