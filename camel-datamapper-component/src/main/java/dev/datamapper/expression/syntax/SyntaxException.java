package dev.datamapper.expression.syntax;

/** Text that is no expression. */
public final class SyntaxException extends RuntimeException {
    private final int offset;

    SyntaxException(int offset, String message) {
        super(message, null, false, false);
        this.offset = offset;
    }

    /** Where in the text the fault lies. */
    public int offset() {
        return offset;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
