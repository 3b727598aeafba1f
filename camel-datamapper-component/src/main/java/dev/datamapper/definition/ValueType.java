package dev.datamapper.definition;

import java.util.Locale;

/** What {@code type} can ask for. */
public enum ValueType {
    STRING,
    INTEGER,
    DECIMAL,
    DOUBLE,
    BOOLEAN,
    DATE,
    DATETIME,
    BINARY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
