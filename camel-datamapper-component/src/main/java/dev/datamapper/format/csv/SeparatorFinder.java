package dev.datamapper.format.csv;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.table.FirstRows;
import dev.datamapper.format.table.Header;
import dev.datamapper.format.table.HeaderFinder;
import dev.datamapper.format.table.KeptRows;
import dev.datamapper.format.table.LayoutMatcher;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.SeparatedLines;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Finds the separator of a CSV file by reading its first rows with each of the usual ones. */
final class SeparatorFinder {
    private static final String USUAL = ",;\t|";

    /** A header seldom stands further down, even below titles. */
    private static final int TOP_ROWS = 6;

    private static final int TOP_CHARACTERS = 1024;

    /**
     * How well the first rows read with one separator. The numbers count in this order.
     *
     * @param needed the needed columns that the header holds, or the lines that a layout knows
     * @param optional the other columns of the mapping that it holds
     * @param alike the rows that share one width above 1
     * @param width the header's
     * @param fitting the rows that fit the header
     */
    private record Trial(String separator, int needed, int optional, int alike, int width, int fitting) {
        static final Comparator<Trial> MERIT = Comparator.comparingInt(Trial::needed)
                .thenComparingInt(Trial::optional)
                .thenComparingInt(Trial::alike)
                .thenComparingInt(Trial::width)
                .thenComparingInt(Trial::fitting);
    }

    private final TableOptions options;
    private final CsvDialect dialect;
    private final Limits limits;
    private final String candidates;

    SeparatorFinder(TableOptions options, CsvDialect dialect, Limits limits) {
        this.dialect = dialect;
        this.options = options;
        this.limits = limits;
        candidates = USUAL.replace(Objects.toString(dialect.quote(), ""), "");
    }

    /** @throws SourceException when two separators are equally likely */
    String find(String text, HeaderFinder headers) throws IOException {
        String firstLine = text.substring(0, endOfFirstLine(text));
        String inFirstLine = occurringIn(firstLine);
        boolean startsAtTop = options.header().line() <= 1 && options.skipFirst() == 0 && options.comment() == null;
        if (startsAtTop && inFirstLine.length() == 1 && isSettled(inFirstLine, text, firstLine, headers)) {
            return inFirstLine;
        }
        String commonest = commonestIn(text);
        if (givesColumns(commonest, text, TOP_ROWS, headers)) {
            return commonest;
        }
        List<Trial> trials = new ArrayList<>();
        // One column comes first, and so wins where no separator does better.
        trials.add(trial(CsvRows.NO_SEPARATOR, text, headers));
        for (char separator : occurringIn(text).toCharArray()) {
            trials.add(trial(String.valueOf(separator), text, headers));
        }
        trials.sort(Trial.MERIT.reversed());
        Trial best = trials.get(0);
        Trial second = trials.get(Math.min(1, trials.size() - 1));
        if (best.alike() > 0 && !best.equals(second) && Trial.MERIT.compare(best, second) == 0) {
            throw new SourceException("the separator could be " + Wording.quote(best.separator()) + " or "
                    + Wording.quote(second.separator()) + ": set source.separator");
        }
        return best.separator();
    }

    /** Whether the only separator in the first line has no rival, or parts that line into the mapping's columns. */
    private boolean isSettled(String separator, String text, String firstLine, HeaderFinder headers)
            throws IOException {
        return occurringIn(text).length() == 1 || givesColumns(separator, firstLine, 1, headers);
    }

    private boolean givesColumns(String separator, String text, int rows, HeaderFinder headers) throws IOException {
        Header header = hasHeader() ? headers.find(sample(text, separator, rows)) : null;
        return header != null && header.matches() > 1 && headers.isComplete(header);
    }

    private boolean hasHeader() {
        return options.columns().isEmpty() && options.layouts().isEmpty();
    }

    private Trial trial(String separator, String text, HeaderFinder headers) throws IOException {
        FirstRows sample = sample(text, separator, FirstRows.MAX_ROWS);
        List<Row> rows = sample.rows();
        if (!options.layouts().isEmpty()) {
            LayoutMatcher matcher = new LayoutMatcher(options.layouts());
            SeparatedLines lines = new SeparatedLines(options, separator);
            int known = count(rows, row -> matcher.knows(row, lines));
            return new Trial(separator, known, 0, 0, 0, 0);
        }
        if (!options.columns().isEmpty()) {
            return new Trial(separator, fitting(rows, options.columns().size()), 0, alike(rows), 0, 0);
        }
        Header header = headers.find(sample);
        if (header == null) {
            // A fault above the header must be told, and not make one column of the table.
            return new Trial(separator, 0, 0, rows.isEmpty() && !separator.equals(CsvRows.NO_SEPARATOR) ? 1 : 0, 0, 0);
        }
        int fitting =
                fitting(rows.subList(header.index(), rows.size()), header.row().span());
        if (header.matches() > 0) {
            return new Trial(separator, header.needed(), header.optional(), 0, header.filled(), fitting);
        }
        if (SingleColumnCheck.isLikelier(header, sample, text, separator)) {
            return new Trial(separator, 0, 0, 0, 0, header.index() == 0 ? fitting : 0);
        }
        int alike = alike(rows.subList(header.index(), rows.size()));
        return new Trial(separator, 0, 0, alike, alike > 0 ? header.filled() : 0, fitting);
    }

    /** The rows up to the first that does not parse, as happens with a wrong separator or where the text breaks off. */
    private FirstRows sample(String text, String separator, int count) throws IOException {
        FirstRows sample = new FirstRows(options.header(), null);
        try {
            CsvRows rows = new CsvRows(
                    text, Reader.nullReader(), separator, options.skipFirst(), true, options, dialect, limits);
            sample.fill(new KeptRows(rows, options, ElementSink.NONE), count);
        } catch (SourceException unreadable) {
            return sample;
        }
        return sample;
    }

    private static int alike(List<Row> rows) {
        Map<Integer, Integer> rowsByWidth = new HashMap<>();
        rows.stream().filter(row -> row.size() > 1).forEach(row -> rowsByWidth.merge(row.size(), 1, Integer::sum));
        return rowsByWidth.values().stream().reduce(0, Math::max);
    }

    private static int fitting(List<Row> rows, int width) {
        return count(rows, row -> row.size() >= width && row.span() <= width);
    }

    private static int count(List<Row> rows, Predicate<Row> test) {
        return (int) rows.stream().filter(test).count();
    }

    private String commonestIn(String text) {
        String top = text.substring(0, Math.min(text.length(), TOP_CHARACTERS));
        char commonest = candidates.charAt(0);
        int most = 0;
        for (int index = 0; index < candidates.length(); index++) {
            char candidate = candidates.charAt(index);
            int count = 0;
            for (int at = top.indexOf(candidate); at >= 0; at = top.indexOf(candidate, at + 1)) {
                count++;
            }
            commonest = count > most ? candidate : commonest;
            most = Math.max(most, count);
        }
        return String.valueOf(commonest);
    }

    private String occurringIn(String text) {
        StringBuilder found = new StringBuilder(candidates.length());
        for (int i = 0; i < candidates.length(); i++) {
            if (text.indexOf(candidates.charAt(i)) >= 0) {
                found.append(candidates.charAt(i));
            }
        }
        return found.toString();
    }

    private static int endOfFirstLine(String text) {
        int end = 0;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }
}
