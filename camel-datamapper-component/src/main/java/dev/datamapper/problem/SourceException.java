package dev.datamapper.problem;

/** The input as a whole cannot be trusted: it is malformed, cut short or ambiguous, or it fails a check. */
public final class SourceException extends DataMapperException {
    private final boolean quotesInput;

    public SourceException(String message) {
        this(message, false);
    }

    private SourceException(String message, boolean quotesInput) {
        super(message);
        this.quotesInput = quotesInput;
    }

    /** Whether it may show any part of the input, rather than the value of a known field. */
    public boolean quotesInput() {
        return quotesInput;
    }

    /** A fault on a line of the input; 0 stands for an input without lines. */
    public static SourceException atLine(long line, String reason) {
        return new SourceException(line > 0 ? reason + " (line " + line + ")" : reason, true);
    }

    /** The same fault, introduced by what was being read. */
    public SourceException within(String subject) {
        SourceException named = new SourceException(subject + ": " + getMessage(), quotesInput);
        named.setStackTrace(getStackTrace());
        return named;
    }
}
