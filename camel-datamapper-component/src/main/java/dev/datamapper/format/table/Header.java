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

    static int filled(Row row) {
        int filled = row.filled();
        return filled > 0 && !row.isFilled(0) ? filled + 1 : filled;
    }
}
