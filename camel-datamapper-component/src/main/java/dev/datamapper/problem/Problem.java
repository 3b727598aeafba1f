package dev.datamapper.problem;

/** One fault in a mapping file, with the text of the line that holds it. */
public record Problem(Position position, String message, String lineText) {
    private static final int SHOWN_BEFORE = 100;
    private static final int SHOWN = 160;

    /** The place and the message, then the line with a caret under the fault. */
    @Override
    public String toString() {
        String heading = position + ": " + message;
        if (lineText.isBlank()) {
            return heading;
        }
        int caret = Math.max(0, Math.min(position.column() - 1, lineText.length()));
        int start = Math.max(0, caret - SHOWN_BEFORE);
        String shown = lineText.substring(start, Math.min(lineText.length(), start + SHOWN));
        return heading + "\n    " + shown + "\n    " + " ".repeat(caret - start) + "^";
    }
}
