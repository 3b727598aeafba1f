package dev.datamapper.format.edi;

import java.util.Set;

/** What tells the envelopes of X12 from those of EDIFACT. */
@SuppressWarnings("ImmutableEnumChecker") // A level is a record of texts and a number.
enum Standard {
    X12(
            "X12",
            new Level("interchange", "ISA", 13, "IEA"),
            new Level("group", "GS", 6, "GE"),
            new Level("transaction", "ST", 2, "SE"),
            1),
    EDIFACT(
            "EDIFACT",
            new Level("interchange", "UNB", 5, "UNZ"),
            new Level("group", "UNG", 5, "UNE"),
            new Level("message", "UNH", 1, "UNT"),
            2);

    /**
     * One envelope. The first element of its closing segment is a count, and the second repeats the control number.
     *
     * @param control the element of the opening segment that is the control number
     */
    record Level(String noun, String opening, int control, String closing) {}

    final String title;
    final Level interchange;
    final Level group;
    final Level transaction;
    /** The element of a transaction's opening segment that says what kind it is. */
    final int kind;

    Standard(String title, Level interchange, Level group, Level transaction, int kind) {
        this.title = title;
        this.interchange = interchange;
        this.group = group;
        this.transaction = transaction;
        this.kind = kind;
    }

    boolean isEnvelope(String tag) {
        return switch (tag) {
            case "ISA", "IEA", "GS", "GE", "ST", "SE" -> this == X12;
            case "UNA", "UNB", "UNZ", "UNG", "UNE", "UNH", "UNT" -> this == EDIFACT;
            default -> false;
        };
    }

    /** Whether the segment stands in an interchange, outside its groups. */
    boolean isOfInterchange(String tag) {
        return this == X12 && Set.of("TA1", "ISB", "ISE", "ISX").contains(tag);
    }
}
