package dev.datamapper.definition;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The formats of sources and targets. */
public enum Format {
    JSON("application/json"),
    JSONL("application/x-ndjson"),
    XML("application/xml"),
    CSV("text/csv"),
    FIXED("text/plain"),
    XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    /** A source that ignores the body and gives one empty record. */
    NONE("application/octet-stream");

    private final String contentType;

    Format(String contentType) {
        this.contentType = contentType;
    }

    public static Optional<Format> named(String name) {
        return Arrays.stream(values())
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Whether it has rows and columns. */
    public boolean isTable() {
        return this == CSV || this == FIXED || this == XLSX;
    }

    public String contentType() {
        return contentType;
    }

    /** The name that mappings use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
