package dev.datamapper.format.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a layout says of its lines beyond their mark and their columns.
 *
 * @param match what later cells must hold for a line to be of this layout
 * @param required whether each element that may hold such a line must hold one
 * @param hasRest whether the last column takes the rest of the line
 * @param lineCount the field for the number of lines, with those that continue it and those that it holds
 * @param parts how cells go to columns, but for the rest; empty where each cell goes to the column at its position
 * @param continues the indexes of the layouts whose lines it continues; empty for a line of its own
 * @param joinWith what stands between the continued text and this line's; null for the format's default
 */
public record LineForm(
        List<CellTest> match,
        boolean ragged,
        boolean required,
        boolean hasRest,
        @Nullable String lineCount,
        List<Part> parts,
        List<Integer> continues,
        @Nullable String joinWith) {
    public static final LineForm PLAIN = new LineForm(List.of(), false, false, false, null, List.of(), List.of(), null);

    /** Holds where the column at this index has one of the texts. */
    public record CellTest(int column, List<String> texts) {}

    /** A stretch of a line's cells. */
    public sealed interface Part {}

    /** One cell, for the column at this index. */
    public record Cell(int column) implements Part {}

    /** Cells that are there only if earlier ones pass the tests. */
    public record Conditional(List<CellTest> tests, List<Part> parts) implements Part {}

    /**
     * Cells that come again and again, each time as an element of a layout that has no lines of its own.
     *
     * @param times the index of the column that says how often, or {@link #TO_THE_END}
     */
    public record Repeat(int layout, int times, List<Part> parts) implements Part {
        static final int TO_THE_END = -1;
    }

    boolean isContinuation() {
        return !continues.isEmpty();
    }
}
