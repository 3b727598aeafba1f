package dev.datamapper.format.fixed;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Reading;
import dev.datamapper.format.table.LayoutReader;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.Spaces;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the lines of one input into cells. */
final class LineCutter implements LayoutReader.Lines {
    private final Reading reading;
    private final boolean trim;
    private final Row cells = new Row();

    LineCutter(Reading reading, boolean trim) {
        this.reading = reading;
        this.trim = trim;
    }

    @Override
    public boolean startsWith(Row line, String mark) {
        return line.cell(0) instanceof String text && text.startsWith(mark);
    }

    @Override
    public Row cells(Row line, List<ReadOptions.Column> columns) {
        cells.start(line.line());
        String text = Values.text(line.cell(0));
        int characters = text.codePointCount(0, text.length());
        int[] offsets = characters == text.length() ? null : offsetsOfCharacters(text, characters);
        for (ReadOptions.Column column : columns) {
            long columnEnd = (long) column.start() + column.width();
            int from = Math.min(column.start(), characters);
            int to = (int) Math.min(columnEnd, characters);
            String value = offsets == null ? cut(text, from, to) : cut(text, offsets[from], offsets[to]);
            if (value != null && to < columnEnd && !reading.nulls().contains(value)) {
                cells.add(reading.spelling().markCutOff(value));
            } else {
                cells.add(value);
            }
        }
        return cells;
    }

    private @Nullable String cut(String text, int from, int to) {
        String trimmed = Spaces.trim(text, from, to);
        if (trimmed.isEmpty()) {
            return null;
        }
        return trim ? trimmed : text.substring(from, to);
    }

    /** Where each character starts, in a line in which some take two {@code char}s. */
    private static int[] offsetsOfCharacters(String text, int characters) {
        int[] offsets = new int[characters + 1];
        for (int index = 0; index < characters; index++) {
            offsets[index + 1] = text.offsetByCodePoints(offsets[index], 1);
        }
        return offsets;
    }
}
