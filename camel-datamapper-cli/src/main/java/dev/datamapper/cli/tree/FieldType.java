package dev.datamapper.cli.tree;

import java.util.Locale;

/** What all the plain values at one place are. */
public enum FieldType {
    /** No value was seen. */
    UNKNOWN,
    STRING,
    INTEGER,
    DECIMAL,
    BOOLEAN,
    DATE,
    DATETIME,
    BINARY,
    /** Values of several kinds, which no one type would leave as they are. */
    MIXED;

    /** Whether a field's {@code type} can ask for it. */
    public boolean isDeclarable() {
        return this != UNKNOWN && this != MIXED;
    }

    public boolean isNumber() {
        return this == INTEGER || this == DECIMAL;
    }

    /** The type that holds the values of both. */
    FieldType or(FieldType other) {
        if (this == other || other == UNKNOWN) {
            return this;
        }
        return this == UNKNOWN ? other : isNumber() && other.isNumber() ? DECIMAL : MIXED;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
