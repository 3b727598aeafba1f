package dev.datamapper.handover;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.OptionValues;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.SourceException;
import dev.datamapper.source.KnownInput;
import dev.datamapper.source.ReaderChooser;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.target.WrittenOutput;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Spelling;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads another mapping's result as that mapping wrote it, with nothing guessed and nothing lost. */
public final class HandoverReader implements KnownInput {
    private final SourcePlan source;
    private final WrittenOutput output;
    private final ReadBack readBack;
    private final FieldKnowledge fields;

    private HandoverReader(SourcePlan source, WrittenOutput output, FieldKnowledge fields) {
        this.source = source;
        this.output = output;
        this.readBack = output.target().readBack();
        this.fields = fields;
    }

    /** Null when there is no such result, or the mapping says that its input is something else. */
    public static @Nullable HandoverReader of(SourcePlan source, @Nullable EarlierResult earlier) {
        WrittenOutput output = earlier == null ? null : earlier.output();
        Format declared = source.reads().definition().options().format();
        if (earlier == null
                || output == null
                || declared == Format.NONE
                || (output.isBytes()
                        && declared != null
                        && !declared.equals(output.options().format()))) {
            return null;
        }
        return new HandoverReader(source, output, earlier.fields());
    }

    /** Finds the reader for each part of an input that names its maker. */
    public static Function<Input.Maker, @Nullable KnownInput> forParts(SourcePlan source) {
        return maker -> maker instanceof EarlierResult earlier ? of(source, earlier) : null;
    }

    /** What is known of the fields of this mapping's records; null when those are not the other mapping's records. */
    public @Nullable FieldKnowledge knowledgeOfRecords() {
        if (output.isBytes() && !readBack.keepsRecords()) {
            return null;
        } else if (output.recordsPath().isEmpty()) {
            return source.reads().recordPath().isEmpty() ? fields : null;
        }
        List<String> recordPath = source.reads().recordPath().stream()
                .map(name -> PathName.fold(name.local()))
                .toList();
        boolean same = takesRecordsFromInside()
                || recordPath.equals(localNames(output.recordsPath()).stream()
                        .map(PathName::fold)
                        .toList());
        return same ? fields : null;
    }

    @Override
    public ReaderChooser.Choice choose(Input input) throws IOException {
        if (input.content() instanceof Input.Objects java) {
            Object value = output.single() && java.value() instanceof Iterable<?> one && !(one instanceof Collection<?>)
                    ? Objects.requireNonNullElse(one.iterator().next(), List.of())
                    : java.value();
            return source.readers().ofObjects(value);
        }
        Format format = output.options().format();
        if (output.records() == 0 && format.isTable()) {
            return source.readers().ofObjects(List.of());
        }
        OptionValues options = readBack.readOptions(
                source.reads().definition().options().values(),
                new ReadBack.Contents(
                        output.records(),
                        output.header() != null,
                        output.trailer() != null,
                        fields.keepsColumnNames()));
        return new ReaderChooser.Choice(source.readers().reader(format, options), input, format);
    }

    @Override
    public ReaderChooser.Choice restore(ReaderChooser.Choice written, Workspace workspace) throws IOException {
        boolean hasOtherLines = readBack.readsHeaderAsRecord() && (output.header() != null || output.trailer() != null);
        if (written.format() == null
                || (output.lost() == null && !takesRecordsFromInside() && !hasOtherLines)
                || source.layouts().findAny().isPresent()) {
            return written;
        }
        List<String> path = localNames(output.recordsPath());
        Restorer restorer = new Restorer(workspace.newValueSpool(), hasOtherLines && output.header() != null);
        ReadingPass reading = new ReadingPass(written.input(), restorer, Spelling.ofSource(null), Set.of(), workspace);
        boolean isOneDocument =
                output.single() && path.isEmpty() && written.format().has(FormatTrait.DOCUMENT);
        Object document = written.reader().read(reading, source.readers().wholeRecordsAt(isOneDocument ? null : path));
        if (isOneDocument) {
            restorer.add(document);
        }
        boolean isOne = isOneDocument || (output.single() && !path.isEmpty());
        Object records =
                isOne ? Objects.requireNonNullElse(restorer.records.iterator().next(), List.of()) : restorer.records;
        return source.readers().ofObjects(path.isEmpty() || takesRecordsFromInside() ? records : inEnvelope(records));
    }

    /** Whether the records stand below the top, and the mapping neither says where nor reads what is around them. */
    private boolean takesRecordsFromInside() {
        if (output.recordsPath().isEmpty() || source.reads().definition().records() != null) {
            return false;
        }
        Stream<String> beside = Stream.of(output.header(), output.trailer())
                .filter(Objects::nonNull)
                .flatMap(fields -> fields.toMap().keySet().stream());
        List<FieldName> around =
                localNames(Stream.concat(Stream.of(output.recordsPath().get(0)), beside)
                                .toList())
                        .stream()
                        .map(FieldName::read)
                        .toList();
        Stream<PathName> fromTop = Stream.of(
                        source.reads().record().children().stream()
                                .map(SourcePath::name)
                                .filter(name -> !fields.knowsOutput(List.of(name))),
                        source.document().children().stream().map(SourcePath::name),
                        source.checks().ofEach().stream()
                                .flatMap(check -> check.path().names().stream().limit(1)))
                .flatMap(Function.identity());
        return fromTop.noneMatch(name ->
                around.stream().anyMatch(key -> PathName.of(name.local()).match(key) != PathName.Match.NONE));
    }

    private Object inEnvelope(Object records) {
        return readBack.enclose(
                records,
                output.recordsPath(),
                output.header(),
                output.trailer(),
                source.reads().definition().options());
    }

    private List<String> localNames(List<String> names) {
        return names.isEmpty()
                ? names
                : names.stream().map(readBack::nameAsRead).toList();
    }

    /** Gives each record back what it lost. */
    private final class Restorer implements ElementSink {
        private final ValueSpool records;
        private final Iterator<@Nullable Object> losses;
        private @Nullable Object @Nullable [] nextLoss;
        private boolean atHeader;

        Restorer(ValueSpool records, boolean atHeader) {
            this.records = records;
            this.atHeader = atHeader;
            this.losses = output.lost() == null
                    ? Collections.emptyIterator()
                    : output.lost().iterator();
            advance();
        }

        @Override
        public void accept(Selection place, @Nullable Object element, long line) {
            if (!atHeader && records.size() < output.records()) {
                add(element);
            }
            atHeader = false;
        }

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {
            throw SourceException.atLine(line, reason);
        }

        void add(@Nullable Object read) {
            Object record = read;
            if (nextLoss != null && Long.valueOf(records.size()).equals(nextLoss[0])) {
                record = output.target().lostDetail().restore(read, nextLoss[1]);
                advance();
            }
            records.add(record);
        }

        private void advance() {
            nextLoss = losses.hasNext() ? (Object[]) losses.next() : null;
        }
    }
}
