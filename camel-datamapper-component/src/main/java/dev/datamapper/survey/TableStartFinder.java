package dev.datamapper.survey;

import dev.datamapper.format.table.HeaderlessCheck;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.RowClassifier;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Says where a table starts, and whether with a header. A run knows the header by the names that its mapping reads; here there
 * are none yet. In doubt a row is data, so that none is lost.
 *
 * @param rows the first ones, with the spaces around their cells
 * @param likeliest the index of the row that a run without names takes for the header
 */
record TableStartFinder(List<Row> rows, int likeliest) {

    private static final int MAX_TITLES = 12;

    /** The options that a run needs to start in the right place. */
    SampleOptions settle(SampleOptions options) {
        int header = IntStream.range(likeliest + 1, Math.min(rows.size(), likeliest + MAX_TITLES))
                .filter(this::isHeaderBelowTitles)
                .findFirst()
                .orElse(likeliest);
        long line = rows.get(header).line();
        if (header != likeliest) {
            return options.with("headerRow", line, "the lines above it look like titles");
        } else if (isData(header)) {
            return withoutHeader(options, header);
        } else if (isTitleAboveWiderData(header)) {
            return withoutHeader(options, header + 1);
        } else if (!RowClassifier.areNames(rows.get(header)) && header > 0) {
            return options.with("headerRow", line, "the lines above it look like titles");
        }
        boolean isSure = RowClassifier.headsFigures(rows.get(header), below(header));
        return isSure
                ? options
                : options.remark(
                        "Line " + line + " is taken for the header. If it is a record, scaffold with --no-header"
                                + " or --columns; if a title, with --header-row.");
    }

    /** For a table that is known to have no header. */
    SampleOptions withoutHeader(SampleOptions options, int record) {
        int first = record;
        while (first > 0 && !isTitle(first - 1, first)) {
            first--;
        }
        int width = rows.stream().skip(first).mapToInt(Row::size).max().orElse(1);
        long line = rows.get(first).line();
        SampleOptions named = options.with(
                "columns",
                IntStream.rangeClosed(1, width).mapToObj(RowFindings::unnamed).toList(),
                "line " + line + " is read as a record; if it is the header, scaffold with --header-row " + line);
        return first == 0 ? named : named.with("skipFirst", line - 1, "these lines look like titles");
    }

    private boolean isTitle(int index, int record) {
        Row row = rows.get(index);
        Row next = rows.get(record);
        return !RowClassifier.isFigure(row, 0)
                && (RowClassifier.isLabelled(row) || isProse(row, next) || (row.filled() == 1 && next.filled() > 1));
    }

    private boolean isTitleAboveWiderData(int index) {
        Row row = rows.get(index);
        return index + 1 < rows.size()
                && isProse(row, rows.get(index + 1))
                && below(index).stream().allMatch(other -> other.span() > row.size())
                && isData(index + 1);
    }

    private boolean isHeaderBelowTitles(int index) {
        Row row = rows.get(index);
        List<Row> below = below(index);
        if (row.filled() < 2 || !RowClassifier.areNames(row) || isData(index) || row.filled() * 2 <= row.size()) {
            return false;
        }
        boolean headsFigures = RowClassifier.headsFigures(row, below);
        boolean fitsBelow =
                below.stream().filter(other -> other.size() == row.size()).count() * 2 > below.size();
        return rows.subList(likeliest, index).stream().allMatch(title -> {
            boolean standsApart = title.size() != row.size()
                    && fitsBelow
                    && below.stream()
                                            .filter(other -> other.size() == title.size())
                                            .count()
                                    * 4
                            <= below.size();
            if (title.size() == 1 || title.text(0).startsWith("# ")) {
                return headsFigures || standsApart;
            } else if (isProse(title, row)) {
                return headsFigures || standsApart || row.isAfterGap() || holdsDigits(title);
            }
            return headsFigures
                    && title.size() != row.size()
                    && !RowClassifier.isFigure(title, 0)
                    && (standsApart || row.isAfterGap());
        });
    }

    /** Whether it is a sentence with commas: a space follows each, as it does not in the table. */
    private static boolean isProse(Row row, Row ofTable) {
        long spaced = spacedCells(row);
        return spaced > 0 && spaced * 2 >= row.span() - 1 && spacedCells(ofTable) == 0;
    }

    private static long spacedCells(Row row) {
        return IntStream.range(1, row.size())
                .filter(column -> row.cell(column) instanceof String text && text.startsWith(" ") && !text.isBlank())
                .count();
    }

    private static boolean holdsDigits(Row row) {
        return IntStream.range(0, row.size())
                .anyMatch(column -> HeaderlessCheck.patternOf(row, column).contains("9"));
    }

    private boolean isData(int index) {
        Row row = rows.get(index);
        List<Row> below = below(index).stream()
                .filter(other ->
                        !other.text(0).equals(row.text(0)) || !textsOf(other).equals(textsOf(row)))
                .toList();
        int[] figures = IntStream.range(0, row.size())
                .filter(column -> RowClassifier.isFigure(row, column))
                .toArray();
        if (HeaderlessCheck.isRecord(row, below(index))) {
            return true;
        } else if (RowClassifier.headsFigures(row, below)) {
            // A word among figures may be a record's "n/a", where its other cells are like those below them.
            return !RowClassifier.areNames(row)
                    && IntStream.of(figures)
                            .anyMatch(column -> column == 0
                                    || (!row.text(column).matches("\\d{1,4}")
                                            && HeaderlessCheck.isLikeThoseBelow(row, column, below)));
        } else if (!RowClassifier.areNames(row)) {
            return true;
        } else if (figures.length > 0) {
            return IntStream.of(figures).anyMatch(column -> !namesAPeriod(row, column, below));
        }
        return IntStream.range(0, row.size())
                .filter(row::isFilled)
                .anyMatch(column ->
                        below.stream().anyMatch(other -> other.text(column).equals(row.text(column)))
                                || (HeaderlessCheck.patternOf(row, column).contains("9")
                                        && HeaderlessCheck.isLikeThoseBelow(row, column, below)));
    }

    private static boolean namesAPeriod(Row row, int column, List<Row> below) {
        return RowClassifier.isPeriod(row, column)
                && below.stream()
                                        .filter(other -> RowClassifier.isPeriod(other, column))
                                        .count()
                                * 2
                        < below.size();
    }

    static List<String> textsOf(Row row) {
        return IntStream.range(0, row.span()).mapToObj(row::text).toList();
    }

    private List<Row> below(int index) {
        return rows.subList(index + 1, rows.size());
    }
}
