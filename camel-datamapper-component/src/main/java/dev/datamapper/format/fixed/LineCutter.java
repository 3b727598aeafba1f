package dev.datamapper.format.fixed;

import dev.datamapper.conversion.NumberLayout;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.table.CellTrimming;
import dev.datamapper.format.table.LayoutLines;
import dev.datamapper.format.table.LineForm;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import dev.datamapper.value.WidthUnit;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Cuts the lines of one input into cells. */
final class LineCutter implements LayoutLines {
    private final ReadingPass reading;
    private final TableOptions options;
    private final WidthUnit unit;
    private final LongPredicate lacksLineEnd;
    private final LineChecks checks;
    private final Row cells = new Row();
    private @Nullable String latest;

    LineCutter(
            ReadingPass reading, TableOptions options, WidthUnit unit, LongPredicate lacksLineEnd, LineChecks checks) {
        this.reading = reading;
        this.options = options;
        this.unit = unit;
        this.lacksLineEnd = lacksLineEnd;
        this.checks = checks;
    }

    /** All lines of a chunk have their ends. */
    LineCutter ofChunk(LineChecks its) {
        return new LineCutter(reading, options, unit, line -> false, its);
    }

    LineChecks checks() {
        return checks;
    }

    @Override
    public boolean startsWith(Row line, String mark) {
        return line.cell(0) instanceof String text && text.startsWith(mark);
    }

    @Override
    public String peek(Row line, int layout, int index) {
        TableOptions.Column column = options.layouts().get(layout).columns().get(index);
        String text = Values.text(line.cell(0));
        int length = unit.length(text);
        int from = Math.min(column.start(), length);
        int to = (int) Math.min((long) column.start() + column.width(), length);
        String part = length == text.length()
                ? text.substring(from, to)
                : unit.partsOf(text).between(from, to);
        // A column that would cut a character holds none of the texts that a layout can name.
        return part == null ? "\n" : CellTrimming.trim(part);
    }

    @Override
    public Row join(Row first, int layout, List<Continuation> further) {
        List<TableOptions.Column> columns = options.layouts().get(layout).columns();
        String start = Values.text(first.cell(0));
        int restStart = columns.isEmpty() ? 0 : columns.get(columns.size() - 1).start();
        String last = Values.text(further.get(further.size() - 1).line().cell(0));
        StringBuilder text = new StringBuilder();
        String line = start;
        int from = 0;
        for (Continuation next : further) {
            String joint = Objects.requireNonNullElse(next.joinWith(), "");
            text.append(line, from, Math.max(from, line.length() - padding(line, joint, last)));
            if (text.length() < restStart) {
                text.append(" ".repeat(Math.max(0, restStart - unit.length(text.toString()))));
            }
            text.append(joint);
            line = Values.text(next.line().cell(0));
            from = Objects.requireNonNullElse(next.mark(), "").length();
        }
        text.append(line, from, line.length());
        first.start(first.line());
        first.add(text.toString());
        return first;
    }

    private int padding(String line, String joint, String last) {
        if (!options.trim()) {
            return 0;
        }
        return joint.isEmpty() ? LinePadding.of(line, last, latest) : LinePadding.spacesAfter(line);
    }

    @Override
    public Row cells(Row line, int layout, IntPredicate isRead) {
        List<TableOptions.Column> columns = options.layouts().isEmpty()
                ? options.columns()
                : options.layouts().get(layout).columns();
        String text = Values.text(line.cell(0));
        latest = text;
        int length = unit.length(text);
        LineForm form = options.layouts().isEmpty()
                ? LineForm.PLAIN
                : options.layouts().get(layout).form();
        boolean ragged = options.ragged() || form.ragged();
        if (lacksLineEnd.test(line.line()) && !ragged && !form.hasRest()) {
            checks.refuseIfCutOff(layout, length, line.line(), isRead);
        }
        if (!form.hasRest()) {
            checks.add(layout, text, length, line.line());
        }
        WidthUnit.Parts parts = length == text.length() ? null : unit.partsOf(text);
        cells.start(line.line());
        for (TableOptions.Column column : columns) {
            // Only the column that takes the rest has no width.
            long columnEnd = column.width() == 0 ? length : (long) column.start() + column.width();
            int from = Math.min(column.start(), length);
            int to = (int) Math.min(columnEnd, length);
            String value = parts == null ? cut(text, from, to) : cut(parts.between(from, to), column, line);
            boolean cutOff = to < columnEnd && !ragged;
            NumberLayout number = column.number();
            if (value != null && number != null) {
                cells.add(number(CellTrimming.trim(value, 0, value.length()), number, cutOff));
            } else if (value != null && cutOff && !reading.nulls().contains(value)) {
                cells.add(reading.spelling().markCutOff(value));
            } else {
                cells.add(value);
            }
        }
        return cells;
    }

    @Override
    public void finish() {
        checks.finish();
    }

    private @Nullable Object number(String text, NumberLayout layout, boolean cutOff) {
        if (reading.nulls().contains(text)) {
            return null;
        } else if (cutOff) {
            return new Row.Fault(
                    text,
                    "holds " + Wording.quote(text)
                            + ", and the line ends inside it, so the number may be cut off: if it is whole, set source.ragged: true");
        }
        try {
            return layout.read(text, reading.spelling().hasLocale());
        } catch (ValueException e) {
            return new Row.Fault(text, e.reason());
        }
    }

    private @Nullable String cut(@Nullable String part, TableOptions.Column column, Row line) {
        if (part == null) {
            throw SourceException.atLine(
                    line.line(),
                    "the column " + Wording.quote(column.name()) + " starts or ends inside a character:"
                            + " check the widths and source.encoding, or remove source.widths: bytes");
        }
        return cut(part, 0, part.length());
    }

    private @Nullable String cut(String text, int from, int to) {
        String trimmed = CellTrimming.trim(text, from, to);
        if (trimmed.isEmpty()) {
            return null;
        }
        return options.trim() ? trimmed : text.substring(from, to);
    }
}
