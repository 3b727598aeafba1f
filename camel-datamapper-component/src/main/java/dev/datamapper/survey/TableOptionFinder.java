package dev.datamapper.survey;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.format.sample.SampleSurvey;
import dev.datamapper.format.table.FirstRows;
import dev.datamapper.format.table.FirstRowsSink;
import dev.datamapper.format.table.Header;
import dev.datamapper.format.table.RowClassifier;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.source.StopReading;
import dev.datamapper.survey.RowFindings.Table;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a CSV or xlsx sample again and again, each time with one more of the options that it needs. */
final class TableOptionFinder {

    /** Ends a reading as soon as the first rows are known. */
    private static final class Glimpse extends SampleSurvey implements FirstRowsSink {
        @Nullable
        TableStartFinder top;

        Glimpse() {
            super(null);
        }

        @Override
        public void sawTop(@Nullable String sheet, FirstRows first, @Nullable Header header) {
            top = header == null ? null : new TableStartFinder(first.rows(), header.index());
            throw new StopReading();
        }

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {}
    }

    private final SampleFile file;
    private final boolean hasNoHeader;

    /** @param hasNoHeader whether the user says so */
    TableOptionFinder(SampleFile file, boolean hasNoHeader) {
        this.file = file;
        this.hasNoHeader = hasNoHeader;
    }

    SampleFindings read(SampleOptions given) throws IOException {
        try {
            return settle(given).sample();
        } catch (SourceException refusal) {
            String message = String.valueOf(refusal.getMessage());
            if (message.contains("source.sheet") && !given.has("sheet")) {
                return settle(withSheets(given)).sample();
            } else if (message.contains("source.quote") && !given.has("quote") && !given.has("escape")) {
                return withOtherQuoting(given).orElseThrow(() -> refusal).sample();
            }
            throw refusal;
        }
    }

    private record Settled(Format format, SampleOptions options, RowFindings rows) {
        SampleFindings sample() {
            SampleOptions told = options;
            if (!rows.leftOut.isEmpty()) {
                told = told.remark("Left out of the sample: "
                        + rows.leftOut.entrySet().stream()
                                .map(kind -> kind.getKey().count(kind.getValue()))
                                .collect(Collectors.joining(", "))
                        + ".");
            }
            return SampleFindings.of(format, rows, told);
        }
    }

    private Settled settle(SampleOptions given) throws IOException {
        SampleOptions options = withStart(given);
        while (true) {
            RowFindings rows = file.survey(options);
            Optional<SampleOptions> better = new RowOptionFinder(rows, options, file.format()).next();
            if (better.isEmpty()) {
                return new Settled(file.format(), options, rows);
            }
            options = better.get();
        }
    }

    private SampleOptions withStart(SampleOptions given) throws IOException {
        if (given.has("columns") || given.has("headerRow") || given.has("headerRows")) {
            return given;
        }
        TableStartFinder top = topOf(given);
        if (top == null) {
            return given;
        }
        return hasNoHeader ? top.withoutHeader(given, top.likeliest()) : top.settle(given);
    }

    private @Nullable TableStartFinder topOf(SampleOptions options) throws IOException {
        Glimpse glimpse = new Glimpse();
        try {
            boolean trimsText =
                    file.format().has(FormatTrait.UNTYPED) && file.format().hasSourceOption("trim");
            file.survey(trimsText ? options.with("trim", false) : options, glimpse);
            return null;
        } catch (StopReading e) {
            return glimpse.top;
        }
    }

    /** A file that quotes some of its cells is cut short or broken, rather than free of quoting. */
    private Optional<Settled> withOtherQuoting(SampleOptions given) throws IOException {
        return faultless(given.with("escape", "\\", "a quote within a cell follows a backslash"))
                .or(() -> faultless(given.with(
                                "quote", "none", "the sample's quotes do not pair up, so they are read as text"))
                        .filter(settled -> !settled.rows().hasQuotedCells()));
    }

    private Optional<Settled> faultless(SampleOptions options) {
        try {
            return Optional.of(settle(options))
                    .filter(settled -> settled.rows().faults.isEmpty());
        } catch (SourceException | IOException unreadable) {
            return Optional.empty();
        }
    }

    /** The sheet with the most rows, and those that continue its table. */
    private SampleOptions withSheets(SampleOptions given) throws IOException {
        RowFindings rows = file.survey(given.with("sheet", TableOptions.Sheets.ALL));
        List<Table> tables = rows.tables;
        Table main = tables.get(IntStream.range(0, tables.size())
                .boxed()
                .max(Comparator.comparingLong(
                        at -> (at + 1 < tables.size() ? tables.get(at + 1).recordsAbove() : rows.records())
                                - tables.get(at).recordsAbove()))
                .orElseThrow());
        List<String> others =
                namesOf(tables.stream().filter(table -> !areAlike(table, main)).toList());
        return others.isEmpty()
                ? given.with("sheet", TableOptions.Sheets.ALL, "all of " + Wording.list(namesOf(tables)))
                : given.with(
                        "sheet",
                        namesOf(tables.stream()
                                .filter(table -> areAlike(table, main))
                                .toList()),
                        "not read, for having other columns: " + Wording.list(others)
                                + "; scaffold those with --sheet");
    }

    private static boolean areAlike(Table one, Table other) {
        if (one.header() == null || other.header() == null) {
            return true;
        } else if (!RowClassifier.areNames(one.header().row())
                && !RowClassifier.areNames(other.header().row())) {
            return one.names().size() == other.names().size();
        }
        long shared = one.names().stream().filter(other.names()::contains).count();
        return shared * 2 > Math.max(one.names().size(), other.names().size());
    }

    private static List<String> namesOf(List<Table> tables) {
        return tables.stream().map(Table::sheet).map(Objects::toString).toList();
    }
}
