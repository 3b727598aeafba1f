package dev.datamapper.step;

import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;

/** A step found its path in no record. It ends the run, which knows the source and adds what that has instead. */
public final class AbsentPathException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Position position;
    private final String step;
    private final String advice;

    AbsentPathException(Position position, String step, String path, String advice) {
        super("no record has " + path);
        this.position = position;
        this.step = step;
        this.advice = advice;
    }

    public SourceException withHint(String hint) {
        return new SourceException(
                new RecordError(position, step, null, getMessage() + hint + advice, 0, 0).toString());
    }
}
