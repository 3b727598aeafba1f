package dev.datamapper.problem;

import org.jspecify.annotations.Nullable;

/**
 * Why one record could not be mapped.
 *
 * @param position the place in the mapping
 * @param step the step's name, else its number and verb; {@code source} or {@code target} outside the steps
 * @param record the source record's number, from 1; 0 when no single record is at fault
 * @param line the source record's line; 0 when the input has no lines
 * @param source null where the run reads nothing but one body
 * @param change the number of the change of a snapshot that the record is, or was made of; 0 for none
 */
public record RecordError(
        Position position,
        String step,
        @Nullable String field,
        String reason,
        long record,
        long line,
        @Nullable RecordSource source,
        long change) {
    public static final String SOURCE = "source";
    public static final String TARGET = "target";

    /** Starts the label of a named input, and those of its steps. */
    public static final String INPUTS = "inputs.";

    /** Starts the label of an entry of {@code targets}, and those of its steps. */
    public static final String TARGETS = "targets.";

    public RecordError(Position position, String step, @Nullable String field, String reason, long record, long line) {
        this(position, step, field, reason, record, line, null, 0);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(position.file() + ":" + position.line() + ": ");
        text.append(
                step.equals(SOURCE) || step.equals(TARGET) || step.startsWith(INPUTS) || step.startsWith(TARGETS)
                        ? step
                        : "step '" + step + "'");
        if (field != null) {
            text.append(", field ").append(field);
        }
        text.append(": ").append(reason);
        if (record > 0) {
            text.append(source == null ? " (record " : " (" + source + ", record ")
                    .append(record)
                    .append(line > 0 ? ", line " + line : "")
                    .append(')');
        }
        return text.toString();
    }
}
