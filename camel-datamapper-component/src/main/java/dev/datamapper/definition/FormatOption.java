package dev.datamapper.definition;

/**
 * A key that a format adds to {@code source} or {@code target}.
 *
 * @param description what editors show
 * @param schema the JSON Schema of its value, as JSON. Its {@code definitions} join those of the mapping's schema.
 */
public record FormatOption(String key, String description, String schema) {
    public static FormatOption text(String key, String description) {
        return new FormatOption(key, description, "{\"type\": [\"string\", \"number\", \"boolean\"]}");
    }

    public static FormatOption flag(String key, String description, boolean byDefault) {
        return new FormatOption(key, description, "{\"type\": \"boolean\", \"default\": " + byDefault + "}");
    }

    public static FormatOption number(String key, String description, int minimum) {
        return new FormatOption(key, description, "{\"type\": \"integer\", \"minimum\": " + minimum + "}");
    }

    public static FormatOption choice(String key, String description, String... words) {
        return new FormatOption(key, description, "{\"enum\": [\"" + String.join("\", \"", words) + "\"]}");
    }
}
