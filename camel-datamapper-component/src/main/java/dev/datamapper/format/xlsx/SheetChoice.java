package dev.datamapper.format.xlsx;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.table.FirstRows;
import dev.datamapper.format.table.Header;
import dev.datamapper.format.table.HeaderFinder;
import dev.datamapper.format.table.KeptRows;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the sheets of one workbook that are read. */
final class SheetChoice {
    /**
     * What the top of a sheet that is not empty shows.
     *
     * @param matches how many of the mapping's columns it has
     * @param isComplete whether it has all that are needed
     */
    private record Glance(OpenWorkbook.Sheet sheet, int matches, boolean isComplete, boolean isWide, boolean hasRows) {}

    private final OpenWorkbook book;
    private final TableOptions options;
    private final HeaderFinder finder;
    private final Limits limits;
    private final List<Glance> glances = new ArrayList<>();

    SheetChoice(OpenWorkbook book, TableOptions options, HeaderFinder finder, Limits limits) {
        this.book = book;
        this.options = options;
        this.finder = finder;
        this.limits = limits;
    }

    List<OpenWorkbook.Sheet> sheets() throws IOException {
        List<String> names = options.sheets().names();
        boolean all = names.contains(TableOptions.Sheets.ALL);
        if (!names.isEmpty() && !all) {
            return names.stream().map(this::named).distinct().toList();
        } else if (book.sheets().size() == 1) {
            return book.sheets();
        }
        List<Glance> fitting = fitting(glanceAt(false), all);
        fitting = fitting.isEmpty() ? fitting(glanceAt(true), all) : fitting;
        if (fitting.isEmpty()) {
            return List.of(nearest());
        }
        List<OpenWorkbook.Sheet> filled = fitting.stream()
                .filter(glance -> glance.hasRows() || all)
                .map(Glance::sheet)
                .toList();
        if (filled.size() > 1 && !all) {
            throw new SourceException("several sheets hold the columns: "
                    + Wording.list(filled.stream().map(OpenWorkbook.Sheet::name).toList())
                    + "; set source.sheet to one of them, to a list, or to '*' for all");
        }
        return filled.isEmpty() ? List.of(fitting.get(0).sheet()) : filled;
    }

    /** How many visible sheets were passed over, though they are not empty. */
    long passedOver(List<OpenWorkbook.Sheet> chosen) {
        return glances.stream()
                .filter(glance -> !glance.sheet().hidden() && !chosen.contains(glance.sheet()))
                .count();
    }

    private OpenWorkbook.Sheet named(String name) {
        List<OpenWorkbook.Sheet> sheets = book.sheets();
        return sheets.stream()
                .filter(sheet -> sheet.name().equals(name))
                .findFirst()
                .or(() -> sheets.stream()
                        .filter(sheet -> sheet.name().strip().equalsIgnoreCase(name.strip()))
                        .findFirst())
                .orElseThrow(() -> new SourceException("the workbook has no sheet " + Wording.quote(name)
                        + Wording.alternatives(
                                name,
                                sheets.stream().map(OpenWorkbook.Sheet::name).toList())));
    }

    /** @param all whether a sheet with only some of the columns counts too, so that reading it names the others */
    private static List<Glance> fitting(List<Glance> glances, boolean all) {
        if (glances.stream().anyMatch(glance -> glance.isComplete() && glance.matches() > 0)) {
            return glances.stream()
                    .filter(glance -> glance.matches() > 0 && (glance.isComplete() || all))
                    .toList();
        }
        // With no name to go by, any table fits. A lone sentence is none, and nor is a list beside a wider first sheet.
        List<Glance> complete = glances.stream().filter(Glance::isComplete).toList();
        List<Glance> tables = complete.stream()
                .filter(glance ->
                        glance.isWide() || (glance.hasRows() && !complete.get(0).isWide()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!tables.isEmpty() && !tables.get(0).hasRows()) {
            // A quiet day must not make another table the feed.
            Glance first = tables.get(0);
            tables.set(0, new Glance(first.sheet(), 0, true, true, true));
        }
        return tables.isEmpty() ? complete : tables;
    }

    private List<Glance> glanceAt(boolean hidden) throws IOException {
        List<Glance> found = new ArrayList<>();
        for (OpenWorkbook.Sheet sheet : book.sheets()) {
            Glance glance = sheet.hidden() == hidden ? glanceAt(sheet) : null;
            if (glance != null) {
                found.add(glance);
            }
        }
        glances.addAll(found);
        return found;
    }

    private @Nullable Glance glanceAt(OpenWorkbook.Sheet sheet) throws IOException {
        try (SheetRows rows = new SheetRows(book, sheet, options.trim(), limits, Chunks.NONE)) {
            FirstRows sample = sampleOf(rows);
            if (!options.columns().isEmpty()) {
                boolean isWide = sample.rows().stream().anyMatch(row -> row.filled() > 1);
                return sample.rows().isEmpty() ? null : new Glance(sheet, 0, true, isWide, true);
            }
            Header header = finder.find(sample);
            if (header == null) {
                return sample.rows().isEmpty() ? null : new Glance(sheet, 0, false, false, false);
            }
            boolean hasRows = !header.rowsBelow(sample).isEmpty();
            return new Glance(
                    sheet,
                    header.matches(),
                    finder.isComplete(header),
                    header.row().filled() > 1,
                    hasRows);
        }
    }

    /** Names what the sheet that comes nearest lacks; gives the first where all are empty. */
    private OpenWorkbook.Sheet nearest() throws IOException {
        OpenWorkbook.Sheet sheet = glances.stream()
                .max(Comparator.comparingInt(Glance::matches))
                .map(Glance::sheet)
                .orElse(book.sheets().get(0));
        try (SheetRows rows = new SheetRows(book, sheet, options.trim(), limits, Chunks.NONE)) {
            FirstRows sample = sampleOf(rows);
            Header header = finder.find(sample);
            if (header != null) {
                finder.columnsOf(header, sample);
            }
            return sheet;
        } catch (SourceException missing) {
            throw missing.within("no sheet has the mapping's columns; in sheet " + Wording.quote(sheet.name()));
        }
    }

    private FirstRows sampleOf(SheetRows rows) throws IOException {
        return new FirstRows(options.header(), rows)
                .fill(new KeptRows(rows, options, ElementSink.NONE), FirstRows.MAX_ROWS);
    }
}
