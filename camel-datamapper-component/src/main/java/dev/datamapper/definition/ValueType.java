package dev.datamapper.definition;

import java.util.List;
import java.util.Locale;

/** What the values of a field are: as its {@code type} asks, as a schema declares, or as a sample shows. */
public enum ValueType {
    STRING,
    INTEGER,
    DECIMAL,
    DOUBLE,
    BOOLEAN,
    DATE,
    DATETIME,
    BINARY,
    OBJECT,
    /** Values of several kinds, which no one type would leave as they are. */
    MIXED,
    /** No value was seen, or a schema does not say. */
    UNKNOWN;

    /** What {@code type} can ask for. */
    public static final List<ValueType> DECLARABLE =
            List.of(STRING, INTEGER, DECIMAL, DOUBLE, BOOLEAN, DATE, DATETIME, BINARY);

    public boolean isDeclarable() {
        return DECLARABLE.contains(this);
    }

    public boolean isNumber() {
        return this == INTEGER || this == DECIMAL || this == DOUBLE;
    }

    /** The type that holds the values of both, if there is one. */
    public ValueType commonWith(ValueType other, ValueType otherwise) {
        return this == other ? this : isNumber() && other.isNumber() ? DECIMAL : otherwise;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
