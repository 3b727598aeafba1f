package dev.datamapper.format.table;

import dev.datamapper.format.table.LayoutLines.Continuation;
import dev.datamapper.format.table.TableOptions.Layout;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of one input with their layouts: without their terminators, and joined with those that continue them. */
final class LogicalLines {
    private final RowSource rows;
    private final LayoutLines lines;
    private final LayoutMatcher matcher;
    private final List<Layout> layouts;
    private final @Nullable String terminator;
    private final boolean trim;
    private final Limits limits;
    private final boolean[] mayBeContinued;

    private int layout = LayoutMatcher.NONE;
    private int lineCount;

    /** The line that showed where the one before it ends. */
    private @Nullable Row ahead;

    private boolean anyTerminated;

    /** The number of the latest line, if it lacks the terminator; else 0. */
    private long unterminated;

    LogicalLines(RowSource rows, LayoutLines lines, LayoutMatcher matcher, TableOptions options, Limits limits) {
        this.rows = rows;
        this.lines = lines;
        this.matcher = matcher;
        this.limits = limits;
        layouts = options.layouts();
        terminator = options.terminator();
        trim = options.trim();
        mayBeContinued = new boolean[layouts.size()];
        for (Layout each : layouts) {
            for (int continued : each.form().continues()) {
                mayBeContinued[continued] = true;
            }
        }
    }

    /** Valid until the next call; null at the end. */
    @Nullable
    Row next() throws IOException {
        Row row = ahead != null ? ahead : nextFilled();
        ahead = null;
        if (row == null) {
            refuseIfCutOff();
            return null;
        }
        int found = matcher.layoutOf(row, lines);
        if (!standsAlone(found)) {
            throw matcher.stray(row, found, layout);
        }
        layout = found;
        lineCount = 1;
        return mayBeContinued[found] ? withContinuations(row.copy()) : row;
    }

    /** The index of the latest line's layout. */
    int layout() {
        return layout;
    }

    /** How many lines of the file made the latest one. */
    int lineCount() {
        return lineCount;
    }

    private boolean standsAlone(int found) {
        return found != LayoutMatcher.NONE && !layouts.get(found).form().isContinuation();
    }

    private Row withContinuations(Row first) throws IOException {
        List<Continuation> further = new ArrayList<>(0);
        long length = first.textLength();
        long cells = first.size();
        while ((ahead = nextFilled()) != null) {
            Row row = ahead;
            int found = matcher.layoutOf(row, lines);
            if (standsAlone(found)) {
                break;
            }
            further.add(matcher.continuing(row, found, layout, lines));
            length += row.textLength();
            cells += row.size();
            if (length > limits.maxTextLength() || cells > limits.maxColumns()) {
                throw SourceException.atLine(
                        first.line(),
                        "with the lines that continue it: "
                                + (cells > limits.maxColumns() ? limits.tooManyColumns() : limits.tooLong()));
            }
        }
        lineCount += further.size();
        return further.isEmpty() ? first : lines.join(first, layout, further);
    }

    private @Nullable Row nextFilled() throws IOException {
        for (Row row = rows.next(); row != null; row = rows.next()) {
            if (row.span() > 0) {
                if (terminator != null) {
                    removeTerminator(row, terminator);
                }
                return row;
            }
        }
        return null;
    }

    private void removeTerminator(Row row, String mark) {
        int last = row.size() - 1;
        String text = row.untrimmed(last);
        if (row.text(last).endsWith(mark) && row.cell(last) instanceof String cell) {
            String value = cell.substring(0, cell.lastIndexOf(mark));
            row.set(last, CellTrimming.cellOf(value, trim));
            row.noteUntrimmed(last, text.substring(0, text.lastIndexOf(mark)));
            anyTerminated = true;
            unterminated = 0;
        } else {
            unterminated = row.line();
        }
    }

    /** Free text needs no terminator, and some senders write none at all. */
    private void refuseIfCutOff() {
        if (terminator != null
                && anyTerminated
                && unterminated > 0
                && !layouts.get(layout).form().hasRest()) {
            throw SourceException.atLine(
                    unterminated,
                    "the last line does not end in " + Wording.quote(terminator)
                            + " as others do: the file seems to be cut off");
        }
    }
}
