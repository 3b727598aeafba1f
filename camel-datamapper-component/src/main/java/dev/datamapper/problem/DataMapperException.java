package dev.datamapper.problem;

import org.jspecify.annotations.Nullable;

/**
 * Any failure to load or run a mapping. Thrown as it is when neither the mapping nor the data is at fault: a full disk,
 * an interrupt, a damaged state file.
 */
public class DataMapperException extends RuntimeException {
    public DataMapperException(String message) {
        super(message);
    }

    public DataMapperException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
