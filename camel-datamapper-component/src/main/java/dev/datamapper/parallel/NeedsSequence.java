package dev.datamapper.parallel;

/** Ends a job whose outcome depends on what came before it, or that has grown too large. The run then does that work itself. */
public final class NeedsSequence extends RuntimeException {
    private static final String TOO_LARGE = "it needs more memory than a job has";

    public NeedsSequence(String reason) {
        super(reason, null, false, false);
    }

    public static NeedsSequence tooLarge() {
        return new NeedsSequence(TOO_LARGE);
    }

    boolean isTooLarge() {
        return TOO_LARGE.equals(getMessage());
    }
}
