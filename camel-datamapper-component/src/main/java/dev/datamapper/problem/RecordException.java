package dev.datamapper.problem;

/** A record could not be mapped, and the run keeps no rejects. */
public final class RecordException extends DataMapperException {
    private final transient RecordError error;

    public RecordException(RecordError error) {
        super(error.toString());
        this.error = error;
    }

    public RecordError error() {
        return error;
    }
}
