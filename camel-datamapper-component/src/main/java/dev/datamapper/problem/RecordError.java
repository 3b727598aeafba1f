package dev.datamapper.problem;

import org.jspecify.annotations.Nullable;

/**
 * Why one record could not be mapped.
 *
 * @param position the place in the mapping
 * @param step the step's name, else its number and verb; {@code source} or {@code target} outside the steps
 * @param record the source record's number, from 1; 0 when no single record is at fault
 * @param line the source record's line; 0 when the input has no lines
 */
public record RecordError(
        Position position, String step, @Nullable String field, String reason, long record, long line) {
    public static final String SOURCE = "source";
    public static final String TARGET = "target";

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(position.file() + ":" + position.line() + ": ");
        text.append(step.equals(SOURCE) || step.equals(TARGET) ? step : "step '" + step + "'");
        if (field != null) {
            text.append(", field ").append(field);
        }
        text.append(": ").append(reason);
        if (record > 0) {
            text.append(" (record ")
                    .append(record)
                    .append(line > 0 ? ", line " + line : "")
                    .append(')');
        }
        return text.toString();
    }
}
