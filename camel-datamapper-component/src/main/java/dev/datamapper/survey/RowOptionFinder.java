package dev.datamapper.survey;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.ValueType;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.sample.NameWords;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.table.Header;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.Wording;
import dev.datamapper.survey.RowFindings.BadRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the option under which rows that could not be read are no longer errors. */
final class RowOptionFinder {

    private static final Pattern FOOTER = Pattern.compile("(?i)\\W*(?:eof|end(?: of .*)?|trailer|trl|footer"
            + "|(?:grand |sub)?totals?|summe|gesamt|(?:total |number of |\\d+ )?(?:rows?|records?|lines?)(?: count| selected| affected)?|count"
            + "|(?:generated|printed|exported) .*)[\\W\\d]*");
    private static final Pattern ERROR_VALUE = Pattern.compile("#(?:N/A|[A-Z/0_]+[!?])");
    private static final Set<String> KEYS =
            NameWords.setOf("id no nr num number code key ref reference year order invoice");

    private final RowFindings rows;
    private final SampleOptions options;
    private final Format format;
    private final ReadOptions loaded;
    private final List<SampleTree> columns;

    RowOptionFinder(RowFindings rows, SampleOptions options, Format format) {
        this.rows = rows;
        this.options = options;
        this.format = format;
        loaded = options.load(format);
        columns = rows.tree().children();
    }

    /** These options and one more; empty when none helps. */
    Optional<SampleOptions> next() {
        return comments()
                .or(this::totals)
                .or(this::shortRows)
                .or(this::wideRows)
                .or(this::cellsBeyondColumns)
                .or(this::otherSheets)
                .or(this::mergedNumbers)
                .or(this::errorValues);
    }

    private Optional<SampleOptions> comments() {
        boolean headerHasMark = rows.tables.stream()
                .anyMatch(table -> table.names().stream().limit(1).anyMatch(name -> name.startsWith("#")));
        return faults("comment", row -> row.text(0).startsWith("# "))
                .filter(row ->
                        format.hasSourceOption("comment") && !headerHasMark && !rows.hasRecordThatStartsWithHash())
                .findFirst()
                .map(row -> options.with("comment", "#", "as on line " + row.line()));
    }

    /** A total stands at the end, or among others that add up. Elsewhere it may be a record's name. */
    private Optional<SampleOptions> totals() {
        List<BadRow> doubted = naming("totalRows").toList();
        boolean areTotals = rows.leftOut.containsKey(LeftOut.TOTAL)
                || doubted.stream().allMatch(row -> isAtEnd(row) && isFooter(row));
        return doubted.stream()
                .findFirst()
                .map(row -> options.with(
                        "totalRows",
                        areTotals ? "skip" : "data",
                        "line " + row.line() + " may or may not be a total; "
                                + (areTotals ? "data would read it as a record" : "skip would leave it out")));
    }

    private Optional<SampleOptions> shortRows() {
        List<BadRow> shortRows = naming("ragged").toList();
        List<BadRow> atEnd = rows.faults.stream().filter(this::isAtEnd).toList();
        boolean endsWithFooter = !options.has("skipLast")
                && !rows.leftOut.containsKey(LeftOut.NOTE)
                && !atEnd.isEmpty()
                && atEnd.stream().allMatch(row -> shortRows.contains(row) && isFooter(row));
        if (endsWithFooter) {
            return Optional.of(options.with(
                    "skipLast",
                    atEnd.size(),
                    "line " + atEnd.get(0).line() + " looks like a footer; ragged: true would read it"));
        }
        return shortRows.stream()
                .findFirst()
                .map(row -> options.with("ragged", true, "line " + row.line() + " leaves off its last cells"));
    }

    /** Cells beyond the header get columns, unless a stray separator has moved the row's values out of theirs. */
    private Optional<SampleOptions> wideRows() {
        Header header = rows.tables.isEmpty() ? null : rows.tables.get(0).header();
        List<BadRow> wide = rows.faults.stream()
                .filter(row -> row.reason().contains("holds the separator"))
                .toList();
        List<String> names = new ArrayList<>(TableOptions.of(loaded).columns().stream()
                .map(TableOptions.Column::name)
                .toList());
        boolean areOurs =
                IntStream.range(0, names.size()).allMatch(at -> names.get(at).equals(RowFindings.unnamed(at + 1)));
        if (wide.isEmpty() || !areOurs || (header != null && wide.stream().anyMatch(this::isShifted))) {
            return Optional.empty();
        }
        names.clear();
        for (BadRow row : wide) {
            IntStream.range(names.size(), row.cells().size())
                    .mapToObj(column -> row.cells().shape().name(column))
                    .forEach(names::add);
        }
        if (names.size() <= TableOptions.of(loaded).columns().size()
                || Set.copyOf(names).size() < names.size()) {
            return Optional.empty();
        }
        SampleOptions wider = options.without("headerRow")
                .without("headerRows")
                .with("columns", names, "line " + wide.get(0).line() + " has more cells than the first row");
        return Optional.of(
                header == null
                        ? wider
                        : wider.with(
                                "skipFirst",
                                header.rows().get(header.rows().size() - 1).line(),
                                "up to the header"));
    }

    /** A sheet's row may end anywhere, but a mapping reads only the columns that it declares. */
    private Optional<SampleOptions> cellsBeyondColumns() {
        List<String> names = new ArrayList<>(TableOptions.of(loaded).columns().stream()
                .map(TableOptions.Column::name)
                .toList());
        if (names.isEmpty() || names.size() >= rows.width()) {
            return Optional.empty();
        }
        IntStream.rangeClosed(names.size() + 1, rows.width())
                .mapToObj(RowFindings::unnamed)
                .forEach(names::add);
        return Optional.of(options.with(
                "columns",
                names,
                "the first row is read as a record; if it is the header, scaffold with --header-row"));
    }

    private boolean isShifted(BadRow row) {
        return IntStream.range(0, Math.min(columns.size(), row.cells().size()))
                .anyMatch(column -> columns.get(column).type().isDeclarable()
                        && columns.get(column).type() != ValueType.STRING
                        && !row.text(column).isEmpty()
                        && row.text(column).chars().noneMatch(Character::isDigit));
    }

    /** A sheet that is passed over here might still hold the columns that the mapping names. */
    private Optional<SampleOptions> otherSheets() {
        return rows.leftOut.containsKey(LeftOut.SHEET)
                ? Optional.of(options.with(
                        "sheet",
                        rows.tables.stream().map(RowFindings.Table::sheet).toList(),
                        "the workbook has more, which look like no table; scaffold those with --sheet"))
                : Optional.empty();
    }

    private Optional<SampleOptions> mergedNumbers() {
        List<BadRow> merged = naming("merged").toList();
        boolean areKeys = merged.stream()
                .allMatch(row -> columns.stream()
                        .map(SampleTree::name)
                        .anyMatch(name -> KEYS.contains(NameWords.last(name))
                                && row.reason().contains(Wording.quote(name))));
        return merged.stream()
                .findFirst()
                .map(row -> options.with(
                        "merged",
                        areKeys ? "fill" : "first",
                        "line " + row.line() + " shares a merged number; "
                                + (areKeys
                                        ? "first would count it once, as an amount"
                                        : "fill would repeat it, as a key")));
    }

    private Optional<SampleOptions> errorValues() {
        List<String> values = rows.faults.stream()
                .flatMap(row -> IntStream.range(0, row.cells().size()).mapToObj(row::text))
                .filter(text -> !format.has(FormatTrait.UNTYPED)
                        && ERROR_VALUE.matcher(text).matches())
                .toList();
        return loaded.nulls().containsAll(values)
                ? Optional.empty()
                : Optional.of(options.with(
                        "nulls",
                        Stream.concat(loaded.nulls().stream(), values.stream())
                                .distinct()
                                .sorted()
                                .toList(),
                        "formulas that failed; without this, their rows are errors"));
    }

    private static boolean isFooter(BadRow row) {
        return IntStream.range(0, row.cells().size())
                .mapToObj(row::text)
                .filter(text -> !text.isEmpty())
                .limit(1)
                .anyMatch(FOOTER.asMatchPredicate());
    }

    private boolean isAtEnd(BadRow row) {
        return row.recordsAbove() == rows.records() && rows.records() > 0;
    }

    /** The faults whose message names the option as what settles them. */
    private Stream<BadRow> naming(String option) {
        return faults(option, row -> row.reason().contains("source." + option));
    }

    private Stream<BadRow> faults(String unsetOption, Predicate<BadRow> test) {
        return options.has(unsetOption) ? Stream.empty() : rows.faults.stream().filter(test);
    }
}
