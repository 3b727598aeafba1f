package dev.datamapper.format.table;

import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Says which needed columns a table lacks. It shows the names that are there only if they are not a row of data. */
final class MissingColumns {
    private final List<PathName> missing = new ArrayList<>();
    private final List<String> present;

    /** Those that the mapping does not read. */
    private final List<String> spare;

    private MissingColumns(Selection selection, List<String> given) {
        present = given.stream().filter(name -> !name.isEmpty()).toList();
        spare = new ArrayList<>(present);
        List<String> names = List.of(new ColumnNames(selection).distinct(given));
        for (Selection.Wanted wanted : selection.wanted()) {
            List<String> found = names.stream()
                    .filter(name -> wanted.name().match(FieldName.column(name)) != PathName.Match.NONE)
                    .toList();
            spare.removeAll(found);
            if (found.isEmpty() && wanted.needed()) {
                missing.add(wanted.name());
            }
        }
    }

    /** @param given names for certain */
    static SourceException among(Selection selection, List<String> given, long line) {
        MissingColumns columns = new MissingColumns(selection, given);
        return SourceException.atLine(
                line, columns.describe(columns.spare) + "; the columns are: " + Wording.list(columns.present));
    }

    static SourceException inHeader(Selection selection, List<String> given, Header header, FirstRows sample) {
        MissingColumns columns = new MissingColumns(selection, given);
        Row row = header.row();
        boolean hasNearName = columns.missing.stream()
                .anyMatch(name -> Wording.nearest(name.local(), columns.spare).isPresent());
        boolean hasNamedMatch = columns.spare.size() < columns.present.size();
        if ((hasNamedMatch && header.matches() > 1)
                || (RowClassifier.areNames(row)
                        && (hasNamedMatch
                                || hasNearName
                                || RowClassifier.headsFigures(row, header.rowsBelow(sample))))) {
            return among(selection, given, row.line());
        }
        return SourceException.atLine(
                row.line(),
                columns.describe(List.of())
                        + ", and the likeliest header could be data, so its cells are not shown: set"
                        + " source.columns if there is no header row, or source.headerRow if it is below row "
                        + FirstRows.MAX_ROWS);
    }

    private String describe(List<String> candidates) {
        return missing.stream()
                .map(name -> Wording.quote(name.written())
                        + Wording.nearest(name.local(), candidates)
                                .map(near -> " (the nearest is " + Wording.quote(near) + ")")
                                .orElse(""))
                .collect(Collectors.joining(
                        ", ", missing.size() == 1 ? "there is no column " : "there are no columns ", ""));
    }
}
