package dev.datamapper.format.edi;

import org.jspecify.annotations.Nullable;

/**
 * The marks of an output.
 *
 * @param repetition {@link #NONE} in a version in which elements do not repeat
 * @param release {@link #NONE} in X12
 */
record Delimiters(char element, char component, char repetition, char terminator, char release, char decimalMark) {
    static final char NONE = 0;
    static final Delimiters X12 = new Delimiters('*', ':', '^', '~', NONE, '.');
    static final Delimiters EDIFACT = new Delimiters('+', ':', '*', '\'', '?', '.');

    Delimiters withoutRepetition() {
        return new Delimiters(element, component, NONE, terminator, release, decimalMark);
    }

    /** The option that sets this delimiter; null for any other character. */
    @Nullable
    String optionOf(char c) {
        if (c == element) {
            return EdiWriteOptions.ELEMENT;
        } else if (c == component) {
            return EdiWriteOptions.COMPONENT;
        } else if (c == terminator) {
            return EdiWriteOptions.TERMINATOR;
        } else if (c == NONE) {
            return null;
        }
        return c == repetition ? EdiWriteOptions.REPETITION : c == release ? EdiWriteOptions.RELEASE : null;
    }

    /** The {@code UNA} that names them, without its terminator. */
    String advice() {
        return "UNA" + component + element + decimalMark + release + (repetition == NONE ? ' ' : repetition);
    }
}
