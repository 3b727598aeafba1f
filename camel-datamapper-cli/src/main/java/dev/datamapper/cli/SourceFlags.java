package dev.datamapper.cli;

import dev.datamapper.definition.Format;
import dev.datamapper.tooling.Sample;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a mapping's {@code source} that say how a sample is read, as options of the command. */
final class SourceFlags {

    private static final Pattern SOURCE_OPTION =
            Pattern.compile("(set )?source\\.(format|encoding|separator|quote|escape|comment"
                    + "|sheet|headerRows?|columns|skipFirst|skipLast|totalRows|merged)\\b(?::(?= \\S))?");

    @Option(names = "--encoding", paramLabel = "CHARSET", description = "The sample's, where it is not UTF-8.")
    @Nullable
    Charset encoding;

    @Option(names = "--separator", paramLabel = "TEXT", description = "For CSV in which two would fit.")
    @Nullable
    String separator;

    @Option(names = "--quote", paramLabel = "CHAR", description = "What stands around a CSV cell, or none.")
    @Nullable
    String quote;

    @Option(names = "--escape", paramLabel = "CHAR", description = "What stands before a quote within a cell.")
    @Nullable
    String escape;

    @Option(names = "--comment", paramLabel = "TEXT", description = "What a line that is left out starts with.")
    @Nullable
    String comment;

    @Option(names = "--sheet", paramLabel = "NAME", description = "For xlsx. Repeat it for several; '*' is all.")
    List<String> sheets = new ArrayList<>();

    @Option(names = "--header-row", paramLabel = "LINE", description = "The line of the column names.")
    @Nullable
    Integer headerRow;

    @Option(names = "--header-rows", paramLabel = "COUNT", description = "How many rows make up the names.")
    @Nullable
    Integer headerRows;

    @Option(names = "--no-header", description = "The first row is a record.")
    boolean noHeader;

    @Option(names = "--columns", split = ",", paramLabel = "NAME", description = "The same, with the columns' names.")
    List<String> columns = new ArrayList<>();

    @Option(names = "--skip-first", paramLabel = "COUNT", description = "Lines to leave out at the top.")
    @Nullable
    Integer skipFirst;

    @Option(names = "--skip-last", paramLabel = "COUNT", description = "Rows to leave out at the end.")
    @Nullable
    Integer skipLast;

    @Option(names = "--total-rows", paramLabel = "skip|data", description = "What a row labelled as a total is.")
    @Nullable
    String totalRows;

    @Option(names = "--merged", paramLabel = "fill|first", description = "Which rows have a merged cell's value.")
    @Nullable
    String merged;

    /** A message about a source, with its options spelt as on the command line. */
    static String reword(String message) {
        return SOURCE_OPTION
                .matcher(message)
                .replaceAll(found -> (found.group(1) == null ? "--" : "give --")
                        + found.group(2)
                                .replace("format", "from")
                                .replaceAll("[A-Z]", "-$0")
                                .toLowerCase(Locale.ROOT));
    }

    boolean areGiven() {
        return noHeader
                || !sheets.isEmpty()
                || !columns.isEmpty()
                || Stream.of(
                                encoding,
                                separator,
                                quote,
                                escape,
                                comment,
                                headerRow,
                                headerRows,
                                skipFirst,
                                skipLast,
                                totalRows,
                                merged)
                        .anyMatch(Objects::nonNull);
    }

    Sample.Options options(@Nullable Format format) {
        if (noHeader && (headerRow != null || headerRows != null)) {
            throw new UsageException("--no-header does not go with --header-row or --header-rows");
        }
        Map<String, @Nullable Object> source = new LinkedHashMap<>();
        source.put("encoding", encoding);
        source.put("separator", separator);
        source.put("quote", quote);
        source.put("escape", escape);
        source.put("comment", comment);
        source.put("sheet", sheets);
        source.put("headerRow", headerRow);
        source.put("headerRows", headerRows);
        source.put("columns", columns);
        source.put("skipFirst", skipFirst);
        source.put("skipLast", skipLast);
        source.put("totalRows", totalRows);
        source.put("merged", merged);
        return new Sample.Options(format, source, noHeader);
    }
}
