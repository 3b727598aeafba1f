package dev.datamapper.format.csv;

import dev.datamapper.format.table.FirstRows;
import dev.datamapper.format.table.Header;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowClassifier;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells one column, some of whose values hold a separator, from a table below titles. */
final class SingleColumnCheck {
    private SingleColumnCheck() {}

    /** @param header the likeliest, when the text is split at the separator */
    static boolean isLikelier(Header header, FirstRows sample, String text, String separator) {
        Row row = header.row();
        List<Row> above = sample.rows().subList(0, header.index());
        List<Row> below = header.rowsAboveNotes(sample);
        if (row.size() == 1) {
            return true;
        } else if (above.isEmpty() || above.stream().anyMatch(title -> title.size() > 1) || row.isAfterGap()) {
            return false;
        }
        boolean couldBeNames = RowClassifier.areNames(row);
        if (couldBeNames && RowClassifier.headsFigures(row, below)) {
            return false;
        }
        boolean isUneven = below.isEmpty() || below.stream().anyMatch(other -> other.size() != row.size());
        return (isUneven
                        && below.stream().noneMatch(Row::isAfterGap)
                        && !above.get(0).text(0).contains(" "))
                || below.stream().anyMatch(other -> other.size() == 1 && !other.isAfterGap())
                || text.contains("\n" + row.text(0) + separator + " ")
                || recur(row, Stream.concat(above.stream().skip(1), below.stream()))
                || (couldBeNames
                        ? areSingleWords(above)
                        : above.size() > 1 || row.text(0).contains("@"));
    }

    /** Column names do not come again as values. */
    private static boolean recur(Row header, Stream<Row> others) {
        Set<String> names = textsOf(header).collect(Collectors.toSet());
        return others.filter(
                        row -> !textsOf(row).toList().equals(textsOf(header).toList()))
                .flatMap(SingleColumnCheck::textsOf)
                .anyMatch(names::contains);
    }

    private static boolean areSingleWords(List<Row> rows) {
        return rows.size() > 2
                && rows.stream().skip(1).noneMatch(row -> row.text(0).contains(" "));
    }

    private static Stream<String> textsOf(Row row) {
        return IntStream.range(0, row.size()).filter(row::isFilled).mapToObj(row::text);
    }
}
