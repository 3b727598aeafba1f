package dev.datamapper.format.table;

import dev.datamapper.format.table.LineForm.Part;
import dev.datamapper.format.table.TableOptions.Layout;
import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The lines of one input that are already split into cells, of which the first marks the kind. */
public final class SeparatedLines implements LayoutLines {
    private static final int MAX_COUNT_DIGITS = 9;

    private final TableOptions options;
    private final String separator;

    /** What stands for the line break before each cell that started a continuation. */
    private final Map<Integer, String> joints = new HashMap<>();

    private List<Repeated> repeated = List.of();
    private @Nullable String misfit;

    public SeparatedLines(TableOptions options, String separator) {
        this.options = options;
        this.separator = separator;
    }

    @Override
    public boolean startsWith(Row line, String mark) {
        return line.text(0).equals(mark);
    }

    @Override
    public String peek(Row line, int layout, int column) {
        return line.text(column);
    }

    @Override
    public Row join(Row first, int layout, List<Continuation> further) {
        for (Continuation next : further) {
            joints.put(first.size(), Objects.requireNonNullElse(next.joinWith(), " "));
            for (int index = next.mark() == null ? 0 : 1; index < next.line().size(); index++) {
                first.noteUntrimmed(first.size(), next.line().untrimmed(index));
                first.add(next.line().cell(index));
            }
        }
        return first;
    }

    @Override
    public Row cells(Row line, int index, IntPredicate isRead) {
        Layout layout = options.layouts().get(index);
        LineForm form = layout.form();
        Row cells = line;
        int width = layout.columns().size() - (form.hasRest() ? 1 : 0);
        int taken = width;
        misfit = null;
        repeated = List.of();
        if (!form.parts().isEmpty()) {
            repeated = new ArrayList<>();
            cells = emptyRow(line);
            taken = deal(line, 0, form.parts(), cells, layout);
        }
        boolean isShort = line.size() < taken && !options.ragged() && !form.ragged();
        if (misfit == null && (isShort || (!form.hasRest() && line.span() > Math.max(1, taken)))) {
            misfit = "the line has " + line.size() + " cells, but layout " + layout.name() + " has " + taken
                    + " columns" + (isShort ? ": if lines leave off their last cells, set source.ragged: true" : "");
        }
        if (form.hasRest()) {
            String rest = rest(line, taken);
            cells.set(width, CellTrimming.cellOf(rest, options.trim()));
        }
        joints.clear();
        return cells;
    }

    @Override
    public @Nullable String misfit() {
        return misfit;
    }

    @Override
    public List<Repeated> repeated() {
        return repeated;
    }

    /** Gives cells to columns, and returns the position of the next cell. */
    private int deal(Row line, int from, List<Part> parts, Row cells, Layout layout) {
        int next = from;
        for (Part part : parts) {
            if (part instanceof LineForm.Cell cell) {
                cells.set(cell.column(), line.cell(next++));
            } else if (part instanceof LineForm.Repeat repeat) {
                next = repeat(line, next, repeat, cells, layout);
            } else if (part instanceof LineForm.Conditional group && passes(cells, group.tests())) {
                next = deal(line, next, group.parts(), cells, layout);
            }
        }
        return next;
    }

    private static boolean passes(Row cells, List<LineForm.CellTest> tests) {
        for (LineForm.CellTest test : tests) {
            if (!test.texts().contains(cells.text(test.column()))) {
                return false;
            }
        }
        return true;
    }

    private int repeat(Row line, int from, LineForm.Repeat repeat, Row outer, Layout layout) {
        boolean counted = repeat.times() != LineForm.Repeat.TO_THE_END;
        int times = counted ? count(outer, repeat.times(), layout) : Integer.MAX_VALUE;
        int end = counted ? line.size() : line.span();
        Layout own = options.layouts().get(repeat.layout());
        int next = from;
        int turns = 0;
        for (; turns < times && next < end; turns++) {
            Row cells = emptyRow(line);
            repeated.add(new Repeated(repeat.layout(), cells));
            next = deal(line, next, repeat.parts(), cells, own);
        }
        if (counted && turns < times) {
            misfit = "the column "
                    + Wording.quote(layout.columns().get(repeat.times()).name()) + " announces more of " + own.name()
                    + " than the " + turns + " that the line has";
        }
        return next;
    }

    private int count(Row cells, int column, Layout layout) {
        String text = cells.text(column);
        if (text.length() > MAX_COUNT_DIGITS || !text.chars().allMatch(c -> c >= '0' && c <= '9')) {
            misfit = "the column " + Wording.quote(layout.columns().get(column).name()) + " holds "
                    + Wording.quote(text) + ", which is no count";
            return 0;
        }
        return text.isEmpty() ? 0 : Integer.parseInt(text);
    }

    /** The line's own text from this cell on, with its separators and the spaces beside them. */
    private String rest(Row line, int from) {
        StringBuilder rest = new StringBuilder();
        for (int index = from; index < line.size(); index++) {
            String joint = joints.get(index);
            if (joint == null) {
                rest.append(index == from ? "" : separator);
            } else if (!rest.isEmpty()) {
                // Spaces that fill a line are no part of the text, unless it was cut anywhere.
                while (options.trim()
                        && !joint.isEmpty()
                        && !rest.isEmpty()
                        && CellTrimming.isSpace(rest.charAt(rest.length() - 1))) {
                    rest.setLength(rest.length() - 1);
                }
                rest.append(joint);
            }
            rest.append(line.untrimmed(index));
        }
        return rest.toString();
    }

    private static Row emptyRow(Row line) {
        Row row = new Row();
        row.start(line.line());
        return row;
    }
}
