package dev.datamapper.format.table;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.engine.Mappings;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.csv.CsvDialect;
import dev.datamapper.format.csv.CsvWriteOptions;
import dev.datamapper.format.fixed.FixedReadOptions;
import dev.datamapper.format.xlsx.XlsxWriteOptions;
import dev.datamapper.loader.DefinitionLoader;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import dev.datamapper.value.WidthUnit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs readers and writers on their own, and builds what they are given. */
public final class Tables {
    public static final Position HERE = new Position("test.yaml", 1, 1);

    private Tables() {}

    /** What a reader delivered. */
    public static final class Result implements ElementSink {
        public final List<Object> records = new ArrayList<>();
        public final List<Long> lines = new ArrayList<>();
        public final List<String> malformed = new ArrayList<>();
        public final Map<LeftOut, Long> leftOut = new EnumMap<>(LeftOut.class);
        public Object document;

        @Override
        public void leftOut(LeftOut kind, long rows) {
            leftOut.merge(kind, rows, Long::sum);
        }

        @Override
        public void accept(Selection place, Object element, long line) {
            records.add(element);
            lines.add(line);
        }

        @Override
        public void malformed(Object found, long line, String reason) {
            malformed.add(line + ": " + reason + " " + found);
        }

        /** The values of each record, then the lines of the rejects, then what was left out. */
        public String summary() {
            String values = records.stream()
                    .map(record -> ((Struct) record)
                            .toMap().values().stream().map(Values::text).collect(Collectors.joining(",")))
                    .collect(Collectors.joining("/"));
            return Stream.of(
                            Stream.of(values),
                            malformed.stream().map(reject -> "rejects line " + reject.split(":", -1)[0]),
                            leftOut.entrySet().stream()
                                    .map(kind -> kind.getKey().count(kind.getValue())))
                    .flatMap(parts -> parts)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" + "));
        }

        public String shown() {
            return records.toString();
        }

        public List<Object> column(String name) {
            return records.stream()
                    .map(record -> ((Struct) record).toMap().get(name))
                    .toList();
        }
    }

    /** Streams rows with these columns: {@code Note?} is optional, and {@code *} stands for all. */
    public static Selection columns(String... names) {
        SelectionBuilder builder = new SelectionBuilder().streaming(0);
        for (String name : names) {
            if (name.equals("*")) {
                builder.whole();
            } else {
                builder.field(PathName.of(name.replace("?", "")), !name.endsWith("?"))
                        .whole();
            }
        }
        return builder.build();
    }

    public static Result read(FormatReader reader, Input input, Selection selection, String... nulls) {
        Result result = new Result();
        try (Workspace workspace = Workspace.standard()) {
            result.document = reader.read(
                    new ReadingPass(input, result, Spelling.ofSource(null), Set.of(nulls), workspace), selection);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return result;
    }

    /** The options of a {@code source} section with these keys. */
    public static ReadOptions options(String keys) {
        Problems problems = new Problems();
        Optional<MappingDefinition> definition = DefinitionLoader.load(
                Mappings.file("source: {" + keys + "}"), null, null, FormatCatalog.of(null), Limits.DEFAULT, problems);
        problems.throwIfAny();
        return definition.orElseThrow().source().options();
    }

    /** The {@linkplain Result#summary summary}, or the source error after a {@code !}. */
    public static String outcome(FormatReader reader, Input input, String names) {
        try {
            return read(reader, input, columns(names.isEmpty() ? new String[0] : names.split(",", -1)))
                    .summary();
        } catch (SourceException e) {
            return "!" + e.getMessage();
        }
    }

    /** What a writer gave, and why it refused records. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Written(byte[] bytes, List<String> refused) {
        public String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    public static Written write(FormatWriter writer, Struct header, List<?> records, Struct trailer) {
        List<String> refused = new ArrayList<>();
        try (Workspace workspace = Workspace.standard()) {
            Spool output = workspace.newSpool();
            RecordWriter open = writer.open(output, workspace, false, true);
            for (Object record : records) {
                try {
                    open.write(record);
                } catch (ValueException e) {
                    refused.add(e.field() + ": " + e.reason());
                }
            }
            open.finish(header, trailer);
            return new Written(output.toByteArray(), refused);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Written write(FormatWriter writer, Object... records) {
        return write(writer, null, Arrays.asList(records), null);
    }

    /** An object from names and values in turn. */
    public static Struct object(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            fields.put((String) namesAndValues[index], namesAndValues[index + 1]);
        }
        return Struct.of(fields);
    }

    public static OutputFields fields(OutputFields.OutputField... fields) {
        return new OutputFields(List.of(fields), true);
    }

    public static OutputFields.OutputField field(String name, int width) {
        return new OutputFields.OutputField(name, HERE, null, false, width);
    }

    public static OutputFields.OutputField listOf(String name, OutputFields.OutputField... children) {
        return new OutputFields.OutputField(name, HERE, fields(children), true, 0);
    }

    /** Columns that follow each other, each written as {@code PathName:width}, or as a name alone. */
    public static List<TableOptions.Column> widths(String... columns) {
        List<TableOptions.Column> list = new ArrayList<>();
        int start = 0;
        for (String column : columns) {
            String[] parts = column.split(":", -1);
            int width = parts.length > 1 ? Integer.parseInt(parts[1]) : 0;
            list.add(new TableOptions.Column(parts[0], start, width));
            start += width;
        }
        return list;
    }

    /** Text of the characters that trouble table formats, with no space at either end. */
    public static String awkwardText(Random random) {
        List<String> pieces = List.of(
                "a", "Z", "7", " ", ",", ";", "\t", "|", "\"", "\n", "\r\n", "\r", "é", "€", "😀", "#", "<&",
                "_x000A_");
        StringBuilder text = new StringBuilder("<");
        for (int count = random.nextInt(6); count > 0; count--) {
            text.append(pieces.get(random.nextInt(pieces.size())));
        }
        return text.append('>').toString();
    }

    /** A stream that never ends, and cannot be read twice. */
    public static Input endless(String start, char repeated) {
        InputStream tail = new InputStream() {
            @Override
            public int read() {
                return repeated;
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                Arrays.fill(into, offset, offset + length, (byte) repeated);
                return length;
            }
        };
        return Input.of(
                new SequenceInputStream(new ByteArrayInputStream(start.getBytes(StandardCharsets.UTF_8)), tail));
    }

    /** Source options, of which a test sets the few that it is about. */
    public static final class Source {
        public Charset encoding;
        public String separator;
        public char quote = '"';
        public boolean trim = true;
        public int skipLast;
        public String sheet;
        public List<TableOptions.Column> columns = List.of();
        public List<TableOptions.Layout> layouts = List.of();
        public int recordLength;
        public boolean ragged;
        public boolean widthsInBytes;

        public ReadOptions build() {
            return new ReadOptions(
                    HERE,
                    null,
                    encoding,
                    null,
                    Set.of(),
                    Map.of(),
                    OptionValues.EMPTY
                            .with(CsvDialect.class, new CsvDialect(separator, quote, quote != '"', null))
                            .with(FixedReadOptions.class, new FixedReadOptions(recordLength, widthsInBytes))
                            .with(
                                    TableOptions.class,
                                    new TableOptions(
                                            new TableOptions.Sheets(sheet == null ? List.of() : List.of(sheet), null),
                                            TableOptions.HeaderPlace.DEFAULT,
                                            trim,
                                            0,
                                            skipLast,
                                            null,
                                            ragged,
                                            null,
                                            columns,
                                            layouts,
                                            null,
                                            false)),
                    FormatCatalog.of(null));
        }
    }

    /** Target options, likewise. */
    public static final class Target {
        public final Problems problems = new Problems();
        public Charset encoding = StandardCharsets.UTF_8;
        public boolean bom;
        public String newline = "\n";
        public Locale locale;
        public Character separator;
        public boolean quoteAll;
        public boolean columnNames = true;
        public boolean formulaGuard = true;
        public boolean lines;
        public boolean widthsInBytes;
        public String sheet;
        public OutputFields records = OutputFields.UNKNOWN;
        public OutputFields header;
        public OutputFields trailer;

        public WriterPlan build() {
            OptionValues values = OptionValues.EMPTY
                    .with(
                            CsvWriteOptions.class,
                            new CsvWriteOptions(
                                    separator == null ? ',' : separator,
                                    '"',
                                    quoteAll,
                                    columnNames,
                                    formulaGuard,
                                    lines))
                    .with(
                            XlsxWriteOptions.class,
                            new XlsxWriteOptions(sheet == null ? XlsxWriteOptions.DEFAULT.sheet() : sheet, columnNames))
                    .with(WidthUnit.class, widthsInBytes ? WidthUnit.bytesOf(encoding) : WidthUnit.CHARACTERS);
            WriteOptions options = new WriteOptions(HERE, Format.CSV, encoding, bom, newline, locale, values);
            return new WriterPlan(options, records, header, trailer, Limits.DEFAULT, problems);
        }
    }
}
