package dev.datamapper.format.table;

import java.util.List;

/**
 * A candidate for a table's header.
 *
 * @param index the place of its first row in the sample
 * @param rows as they stand in the sample
 * @param row the column names that they give
 * @param needed how many of the needed columns it holds
 * @param optional how many of the other columns that the mapping reads
 */
public record Header(int index, List<Row> rows, Row row, int needed, int optional) {
    public int matches() {
        return needed + optional;
    }

    /** Its cells that are not empty. The first always counts, since a column of row labels often has no name. */
    public int filled() {
        return filled(row);
    }

    /** The sample's rows below it. */
    public List<Row> rowsBelow(FirstRows sample) {
        return sample.rows().subList(index + rows.size(), sample.rows().size());
    }

    /** The same without the lone cells after a last empty row, which may be notes and so show nothing of the table. */
    public List<Row> rowsAboveNotes(FirstRows sample) {
        List<Row> below = rowsBelow(sample);
        int end = below.size();
        for (int at = below.size() - 1; at >= 0 && below.get(at).filled() == 1; at--) {
            end = below.get(at).isAfterGap() ? at : end;
        }
        return below.subList(0, end);
    }

    static int filled(Row row) {
        int filled = row.filled();
        return filled > 0 && !row.isFilled(0) ? filled + 1 : filled;
    }
}
