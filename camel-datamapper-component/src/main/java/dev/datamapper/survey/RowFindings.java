package dev.datamapper.survey;

import dev.datamapper.definition.Format;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.format.sample.SampleSurvey;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.table.FirstRows;
import dev.datamapper.format.table.FirstRowsSink;
import dev.datamapper.format.table.Header;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A survey that notes what a sample's rows say of the options that it needs, and goes on past those that cannot be read. */
final class RowFindings extends SampleSurvey implements FirstRowsSink {

    private static final int MAX_FAULTS = 1_000;

    /** @param recordsAbove how many records came before it */
    record BadRow(Struct cells, long line, String reason, long recordsAbove) {
        String text(int column) {
            return column < cells.size() ? Values.text(cells.get(column)) : "";
        }
    }

    /** A CSV file's table, or one sheet's. */
    record Table(@Nullable String sheet, @Nullable Header header, long recordsAbove) {
        List<String> names() {
            return header == null ? List.of() : TableStartFinder.textsOf(header.row());
        }
    }

    final List<BadRow> faults = new ArrayList<>();
    final List<Table> tables = new ArrayList<>();
    final Map<LeftOut, Long> leftOut = new EnumMap<>(LeftOut.class);
    private final boolean mayBeQuoted;
    private long records;
    private int width;
    private boolean quotedCells;
    private boolean recordStartsWithHash;

    RowFindings(Format format) {
        super(format);
        mayBeQuoted = format.hasSourceOption("quote");
    }

    /** What a run calls a column without a name, counted from 1. */
    static String unnamed(int number) {
        return "Column" + number;
    }

    /** A header with no rows below it still gives the names. */
    @Override
    public SampleTree tree() {
        SampleTree tree = super.tree();
        if (records == 0) {
            tables.stream()
                    .flatMap(table -> table.names().stream())
                    .filter(name -> !name.isEmpty())
                    .forEach(tree::child);
        }
        return tree;
    }

    long records() {
        return records;
    }

    /** The most cells that a record had. */
    int width() {
        return width;
    }

    /** Whether a cell that was read stands between quotes. */
    boolean hasQuotedCells() {
        return quotedCells;
    }

    boolean hasRecordThatStartsWithHash() {
        return recordStartsWithHash;
    }

    /** The columns that some sheets lack. */
    Set<String> partialColumns() {
        return tables.stream()
                .flatMap(table -> table.names().stream())
                .filter(name -> tables.stream().anyMatch(table -> !table.names().contains(name)))
                .collect(Collectors.toSet());
    }

    @Override
    public void sawTop(@Nullable String sheet, FirstRows top, @Nullable Header header) {
        Table table = new Table(sheet, header, records);
        tables.add(table);
        table.names().forEach(this::noteQuotes);
    }

    @Override
    public void accept(Selection place, @Nullable Object row, long line) {
        if (mayBeQuoted && row instanceof Struct cells && cells.size() > 0) {
            recordStartsWithHash |=
                    Values.isText(cells.get(0)) && Values.text(cells.get(0)).startsWith("#");
            for (int column = 0; column < cells.size() && !quotedCells; column++) {
                noteQuotes(Values.isText(cells.get(column)) ? Values.text(cells.get(column)) : "");
            }
        }
        width = Math.max(width, row instanceof Struct record ? record.size() : 0);
        super.accept(place, row, line);
        records++;
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        if (faults.size() < MAX_FAULTS) {
            faults.add(new BadRow(found instanceof Struct cells ? cells : Struct.EMPTY, line, reason, records));
        }
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        leftOut.merge(kind, rows, Long::sum);
    }

    private void noteQuotes(String text) {
        quotedCells |= text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    }
}
