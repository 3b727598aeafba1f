package dev.datamapper.problem;

/** The input as a whole cannot be trusted: it is malformed, cut short or ambiguous, or it fails a check. */
public final class SourceException extends DataMapperException {
    public SourceException(String message) {
        super(message);
    }

    /** A fault on a line of the input; 0 stands for an input without lines. */
    public static SourceException atLine(long line, String reason) {
        return new SourceException(line > 0 ? reason + " (line " + line + ")" : reason);
    }

    /** The same fault, introduced by what was being read. */
    public SourceException within(String subject) {
        SourceException named = new SourceException(subject + ": " + getMessage());
        named.setStackTrace(getStackTrace());
        return named;
    }
}
