package dev.datamapper.format;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.json.JsonFormatReader;
import dev.datamapper.format.json.JsonValueWriter;
import dev.datamapper.format.xml.DeclaredLists;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and writes small documents for the tests of JSON, XML and objects. */
public final class Documents {
    public static final Position PLACE = new Position("mapping.yaml", 1, 1);

    private static final JsonValueWriter JSON =
            new JsonValueWriter(new DocumentEncoding(StandardCharsets.UTF_8, false));

    private Documents() {}

    /** Keeps what a reader streams, as {@code line:json}. */
    public static final class Sink implements ElementSink {
        public final List<String> seen = new ArrayList<>();

        @Override
        public void accept(Selection place, Object element, long line) {
            seen.add(line + ":" + show(element));
        }

        @Override
        public void malformed(Object found, long line, String reason) {
            seen.add(line + ":" + found + ": " + reason);
        }
    }

    /** The value as JSON, with single quotes for double ones. */
    public static String show(Object value) {
        return JSON.toJson(value).replace('"', '\'');
    }

    /** The value of JSON that has single quotes for double ones. */
    public static Object value(String json) {
        return read(new JsonFormatReader(ReadOptions.of(null), Limits.DEFAULT), bytes(json.replace('\'', '"')));
    }

    public static Input bytes(String text) {
        return Input.of(text.getBytes(StandardCharsets.UTF_8));
    }

    /** The same document in each form that takes a path of its own through a reader. */
    public static List<Input> everyForm(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return List.of(Input.of(bytes), Input.of(new ByteArrayInputStream(bytes)), Input.of(text));
    }

    /** A start, and then one character for ever. */
    public static Input endless(String start, char filler) {
        return Input.of(new SequenceInputStream(
                new ByteArrayInputStream(start.getBytes(StandardCharsets.UTF_8)), new InputStream() {
                    @Override
                    public int read() {
                        return filler;
                    }

                    @Override
                    public int read(byte[] into, int offset, int count) {
                        Arrays.fill(into, offset, offset + count, (byte) filler);
                        return count;
                    }
                }));
    }

    public static Limits limits(int depth, int textLength, int digits) {
        return new Limits(depth, textLength, 1000, digits, 1000, 100_000, 1000);
    }

    public static Object read(FormatReader reader, Input input) {
        return read(reader, input, Selection.everything(), new Sink());
    }

    public static Object read(FormatReader reader, Input input, Selection selection, ElementSink sink) {
        try (Workspace workspace = Workspace.standard()) {
            return reader.read(
                    new ReadingPass(input, sink, Spelling.ofSource(null), Set.of("N/A"), workspace), selection);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Selects everything below each dotted path. */
    public static SelectionBuilder select(SelectionBuilder top, String... paths) {
        for (String path : paths) {
            SelectionBuilder place = top;
            for (String name : path.split("\\.", -1)) {
                place = place.field(PathName.of(name), true);
            }
            place.whole();
        }
        return top;
    }

    public static Selection select(String... paths) {
        return select(new SelectionBuilder(), paths).build();
    }

    public static ReadOptions readOptions(Charset encoding, Map<String, String> namespaces, String... lists) {
        List<List<PathName>> paths = Stream.of(lists)
                .map(path -> Stream.of(path.split("\\.", -1)).map(PathName::of).toList())
                .toList();
        return new ReadOptions(
                PLACE,
                null,
                encoding,
                null,
                Set.of(),
                namespaces,
                OptionValues.EMPTY.with(DeclaredLists.class, new DeclaredLists(paths)),
                FormatCatalog.of(null));
    }

    /** What a mapping knows of objects like this one; each field is on a line of its own, from line 2. */
    public static OutputFields fieldsOf(Struct example) {
        List<OutputFields.OutputField> fields = new ArrayList<>();
        example.toMap().forEach((name, value) -> {
            Object one = value instanceof List<?> list ? list.get(0) : value;
            fields.add(new OutputFields.OutputField(
                    name,
                    new Position("mapping.yaml", fields.size() + 2, 1),
                    one instanceof Struct inner ? fieldsOf(inner) : null,
                    value instanceof List,
                    0));
        });
        return new OutputFields(fields, true);
    }

    /** A target, set up option by option. */
    public static final class Target {
        private final Format format;
        private List<String> path = List.of();
        private Charset encoding = StandardCharsets.UTF_8;
        private boolean bom;
        private String newline;
        private boolean pretty;
        private boolean single;
        private String root = RootElement.DEFAULT.name();
        private Map<String, String> namespaces = Map.of();
        private Struct header;
        private Struct trailer;
        private OutputFields fields = OutputFields.UNKNOWN;
        private List<String> refusals;

        public Target(Format format) {
            this.format = format;
        }

        public Target at(String... names) {
            path = List.of(names);
            return this;
        }

        public Target encoded(Charset charset, boolean withMark) {
            encoding = charset;
            bom = withMark;
            return this;
        }

        public Target pretty(String lineEnd) {
            pretty = true;
            newline = lineEnd;
            return this;
        }

        public Target single() {
            single = true;
            return this;
        }

        public Target root(String name, Map<String, String> declared) {
            root = name;
            namespaces = declared;
            return this;
        }

        public Target header(String json) {
            header = (Struct) value(json);
            return this;
        }

        public Target trailer(String json) {
            trailer = (Struct) value(json);
            return this;
        }

        public Target fields(String json) {
            fields = fieldsOf((Struct) value(json));
            return this;
        }

        /** Goes on after a record that is refused, and notes it as {@code field: reason}. */
        public Target refusingInto(List<String> list) {
            refusals = list;
            return this;
        }

        public WriterPlan plan() {
            return new WriterPlan(
                    new WriteOptions(
                            PLACE,
                            format,
                            encoding,
                            bom,
                            newline,
                            null,
                            OptionValues.EMPTY
                                    .with(DocumentOptions.class, new DocumentOptions(path, pretty))
                                    .with(RootElement.class, new RootElement(root, namespaces))),
                    fields,
                    header == null ? null : fieldsOf(header),
                    trailer == null ? null : fieldsOf(trailer),
                    Limits.DEFAULT,
                    new Problems());
        }

        /** The mapping errors that the writer finds. */
        public List<String> problems() {
            WriterPlan plan = plan();
            writer(plan);
            return messages(plan);
        }

        /** The output for records that are given as JSON with single quotes. */
        public String text(String... records) {
            return new String(write(Stream.of(records).map(Documents::value).toList()), encoding);
        }

        public byte[] write(List<?> records) {
            WriterPlan plan = plan();
            FormatWriter writer = writer(plan);
            plan.problems().throwIfAny();
            try (Workspace workspace = Workspace.standard()) {
                Spool spool = workspace.newSpool();
                RecordWriter output = writer.open(spool, workspace, single, refusals != null);
                for (Object record : records) {
                    write(output, record);
                }
                output.finish(header, trailer);
                return spool.toByteArray();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private void write(RecordWriter output, Object record) throws IOException {
            try {
                output.write(record);
            } catch (ValueException e) {
                if (refusals == null) {
                    throw e;
                }
                refusals.add(e.field() + ": " + e.reason());
            }
        }

        private FormatWriter writer(WriterPlan plan) {
            return FormatProvider.of(format).writer(plan);
        }
    }

    public static List<String> messages(WriterPlan plan) {
        return plan.problems().list().stream()
                .map(problem -> problem.position().line() + ": " + problem.message())
                .toList();
    }
}
