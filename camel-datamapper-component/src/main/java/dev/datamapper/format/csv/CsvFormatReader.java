package dev.datamapper.format.csv;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.table.LayoutReader;
import dev.datamapper.format.table.SeparatedLines;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.TableReader;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads CSV as people save it: the separator and the header row are found from the columns that the mapping reads. */
public final class CsvFormatReader implements FormatReader {
    /** The line with which a file tells Excel its separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(\"?)(?i:sep)=([^\"\r\n])\\1(?:\\2| )*+[\r\n]");

    private final ReadOptions options;
    private final TableOptions settings;
    private final CsvDialect dialect;
    private final Limits limits;
    private final SeparatorFinder separators;
    private final TableReader table;
    private final LayoutReader layouts;

    public CsvFormatReader(ReadOptions options, Limits limits) {
        this.options = options;
        this.limits = limits;
        settings = TableOptions.of(options);
        dialect = CsvDialect.of(options);
        separators = new SeparatorFinder(settings, dialect, limits);
        table = new TableReader(settings, TableReader.Cells.COUNTED);
        layouts = new LayoutReader(settings, limits);
    }

    @Override
    public Object read(ReadingPass reading, Selection document) throws IOException {
        Input input = reading.input();
        if (input.content() instanceof Input.Bytes bytes && !bytes.repeatable()) {
            // Reading again where a total shows costs far less than adding up every table in case one does.
            try (RecordedStream stream = new RecordedStream(bytes, reading.workspace())) {
                return read(input.with(stream.bytes()), reading, document);
            }
        }
        return read(input, reading, document);
    }

    private Object read(Input input, ReadingPass reading, Selection document) throws IOException {
        try (CsvInput text = new CsvInput(input, options, limits)) {
            return read(text, reading, document);
        }
    }

    private Object read(CsvInput text, ReadingPass reading, Selection document) throws IOException {
        String start = text.start();
        String announced = settings.verbatim() ? null : announcedSeparator(start);
        String stated = dialect.separator();
        String given = stated != null ? stated : announced;
        String separator = given != null ? given : separators.find(start, table.headerFinder(document));

        int topLines = Math.max(settings.skipFirst(), announced == null ? 0 : 1);
        text.splitAt(separator, topLines, settings.layouts().isEmpty() ? reading.chunks() : Chunks.NONE);
        ReadingPass spelt = separator.equals(";") && !settings.verbatim()
                ? reading.with(reading.spelling().withSemicolons())
                : reading;
        return settings.layouts().isEmpty()
                ? table.read(text, spelt, document)
                : layouts.read(text, new SeparatedLines(settings, separator), spelt, document);
    }

    private @Nullable String announcedSeparator(String start) {
        if (!start.regionMatches(true, start.startsWith("\"") ? 1 : 0, "sep=", 0, "sep=".length())) {
            return null;
        }
        Matcher line = SEPARATOR_LINE.matcher(start);
        if (!line.lookingAt() || line.group(2).equals(String.valueOf(dialect.quote()))) {
            return null;
        }
        return line.group(2);
    }
}
