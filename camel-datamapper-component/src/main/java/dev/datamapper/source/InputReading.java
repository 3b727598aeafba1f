package dev.datamapper.source;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.Progress;
import dev.datamapper.context.RejectSink;
import dev.datamapper.context.RunValues;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.format.table.CellListReader;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads one input into a {@link RecordFeed}: picks the reader, makes the passes, and refuses an input that holds no records. */
public final class InputReading {
    private final SourcePlan source;
    private final Workspace workspace;
    private final JobQueue jobs;
    private final SensitivePaths sensitive;
    private final RecordFeed feed;
    private final int recordStream;
    private final RunValues values;
    private Spelling spelling;
    private @Nullable List<Input> parts;
    private Function<Input.Maker, @Nullable KnownInput> makers = maker -> null;
    private @Nullable KnownInput handedOver;
    private @Nullable RunDecorator decorator;
    private @Nullable InputSplitter splitter;
    private @Nullable PartsElsewhere partsElsewhere;
    private Partitioning partitioning = Partitioning.NONE;
    private ReaderChooser.@Nullable Choice choice;
    private @Nullable Format format;
    private @Nullable InputStart start;
    private boolean wholeDocument;
    private boolean stoppedEarly;

    public InputReading(
            SourcePlan source,
            RunValues values,
            Workspace workspace,
            RejectSink rejects,
            Progress progress,
            JobQueue jobs,
            SensitivePaths sensitive) {
        this.source = source;
        this.values = values;
        this.workspace = workspace;
        this.jobs = jobs;
        this.sensitive = sensitive;
        this.feed = new RecordFeed(source, values, workspace, rejects, progress, sensitive);
        this.recordStream = source.reads().recordPath().size();
        this.spelling = Spelling.ofSource(source.reads().definition().options().locale());
    }

    /** For a source other than the message's body. */
    public InputReading spelledApart(String name) {
        spelling = Spelling.apart(name, source.reads().definition().options().locale());
        return this;
    }

    public InputReading decoratedBy(@Nullable RunDecorator value) {
        decorator = value;
        return this;
    }

    /** For an input that is another mapping's result. */
    public InputReading handedOver(@Nullable KnownInput reader) {
        handedOver = reader;
        return this;
    }

    /** For an input, or a part of one, that names the run which made it. */
    public InputReading knowing(Function<Input.Maker, @Nullable KnownInput> readers) {
        makers = readers;
        return this;
    }

    /** Lets other threads map a large input, and not only read it. */
    public void mapApartBy(Partitioning value) {
        partitioning = value;
    }

    /** In place of the threads. */
    public void splitBy(InputSplitter value) {
        splitter = value;
    }

    public void mapPartsBy(PartsElsewhere value) {
        partsElsewhere = value;
    }

    /** Picks the reader: of a list of bodies, the first one's. */
    public void open(Input input) throws IOException {
        SourceDefinition definition = source.reads().definition();
        parts = handedOver != null || definition.options().format() == Format.NONE
                ? null
                : BodyParts.of(input, definition.parts());
        if (parts == null) {
            choose(input);
        } else {
            inPart(0, () -> choose(Objects.requireNonNull(parts).get(0)));
        }
    }

    @FunctionalInterface
    private interface PartWork {
        void run() throws IOException;
    }

    /** Sees that the records and the faults of a part name it. */
    private void inPart(int index, PartWork work) throws IOException {
        InputHeadings file = values.sourceFile();
        RecordSource part = new RecordSource(
                file.input(),
                index + 1,
                Objects.requireNonNull(parts).get(index).fileName());
        file.startSource(part);
        try {
            work.run();
        } catch (SourceException e) {
            String name = new RecordSource(null, part.part(), part.file()).toString();
            throw String.valueOf(e.getMessage()).contains(name) ? e : e.within(name);
        }
    }

    private void choose(Input input) throws IOException {
        if (parts != null || input.maker() != null) {
            handedOver = input.maker() == null ? null : makers.apply(input.maker());
        }
        choice =
                handedOver != null ? handedOver.choose(input) : source.readers().choose(input);
        format = choice.format();
    }

    /** Whether the input that was opened is a table. */
    public boolean isTable() {
        return (format != null && format.isTable())
                || Objects.requireNonNull(choice).reader() instanceof CellListReader;
    }

    /** Whether the names in the input match as loosely as those of columns. */
    public boolean hasColumnNames() {
        return isTable() || (format == null && handedOver == null);
    }

    /** Hands every record to the consumer, and verifies the checks. It does not finish the consumer. */
    public void read(RecordConsumer receiver, boolean wholeRecords) throws IOException {
        List<Input> all = parts;
        if (all == null) {
            readBody(receiver, wholeRecords);
            return;
        }
        for (int i = 0; i < all.size() && !stoppedEarly; i++) {
            int index = i;
            inPart(index, () -> {
                if (index > 0) {
                    start = null;
                    feed.startPart();
                    boolean isMerged = partsElsewhere != null && partsElsewhere.merge(index);
                    if (!isMerged || index == all.size() - 1) {
                        choose(all.get(index));
                    }
                    if (isMerged) {
                        return;
                    }
                }
                readBody(receiver, wholeRecords);
            });
        }
        values.endParts();
    }

    /** In place of {@link #read}: the input as one value. A table is a list of rows, and so are all bodies of a list together. */
    public @Nullable Object readAsDocument(Selection selection) throws IOException {
        List<Input> all = parts;
        if (all == null) {
            return feed.noteAsOneRecord(readDocument(selection));
        }
        List<@Nullable Object> documents = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            int index = i;
            inPart(index, () -> {
                if (index > 0) {
                    choose(all.get(index));
                }
                documents.addAll(Values.elements(readDocument(selection)));
            });
        }
        return feed.noteAsOneRecord(documents);
    }

    private @Nullable Object readDocument(Selection selection) throws IOException {
        ReaderChooser.Choice written = Objects.requireNonNull(choice);
        ReaderChooser.Choice chosen = handedOver == null ? written : handedOver.restore(written, workspace);
        Object document = chosen.reader()
                .read(
                        source.reading(chosen.input(), new HeadingSink(values.sourceFile()), spelling, workspace),
                        selection);
        if (document == FormatReader.NO_DOCUMENT) {
            refuseEmpty();
            return List.of();
        }
        return document;
    }

    private void refuseEmpty() {
        if (!source.reads().definition().allowEmpty()) {
            throw source.error(
                    source.reads().definition().options().position(),
                    "the input is empty; if that means no records, set source.allowEmpty");
        }
    }

    private void readBody(RecordConsumer receiver, boolean wholeRecords) throws IOException {

        ReaderChooser.Choice written = Objects.requireNonNull(choice);
        Selection firstPass = decorator == null ? source.firstPass() : decorator.selectFirstPass(source);
        if (format != Format.NONE && (firstPass != null || source.validator != null)) {
            written = written.of(RepeatableInputs.repeatable(written.input(), workspace, source.limits()));
        }
        if (handedOver == null && (format == null || format.has(FormatTrait.DOCUMENT))) {
            start = new InputStart(written.input());
            written = written.of(start.all());
        }
        boolean mayStopEarly = decorator != null;
        if (!mayStopEarly) {
            source.validate(written, !sensitive.isEmpty());
        }
        ReaderChooser.Choice chosen = handedOver == null ? written : handedOver.restore(written, workspace);
        choice = chosen;
        feed.start(receiver, formatHas(FormatTrait.REPEATED_ELEMENTS) || chosen.format() == null);
        if (firstPass != null) {
            readFirstPass(chosen, firstPass);
        }
        try {
            readMainPass(chosen, wholeRecords || decorator != null ? source.wholePass : source.mainPass);
        } catch (StopReading e) {
            stoppedEarly = true;
        }
        if (mayStopEarly && !stoppedEarly) {
            source.validate(written, !sensitive.isEmpty());
        }
    }

    /** Starts the main pass alone, and feeds nothing: that shows another machine how to read the input's chunks. */
    public void probe(ElementSink sink, Chunks chunks, boolean wholeRecords) throws IOException {
        ReaderChooser.Choice chosen = Objects.requireNonNull(choice);
        chosen.reader()
                .read(
                        source.reading(chosen.input(), sink, spelling, workspace)
                                .with(chunks),
                        wholeRecords ? source.wholePass : source.mainPass);
    }

    private void readFirstPass(ReaderChooser.Choice chosen, Selection selection) throws IOException {
        ParentElements collected = new ParentElements(source, workspace);
        RunDecorator.FirstPass pass =
                sink -> chosen.reader().read(source.reading(chosen.input(), sink, spelling, workspace), selection);
        Object document = decorator == null || parts != null
                ? pass.read(collected)
                : decorator.readFirstPass(source, pass, collected);
        if (document != FormatReader.NO_DOCUMENT) {
            if (recordStream > 0 && selection.streams() && Values.asList(document) == null) {
                collected.acceptDocument(document);
            }
            feed.setDocument(document);
        }
        collected.rewind();
        feed.setParents(collected);
    }

    private void readMainPass(ReaderChooser.Choice chosen, Selection selection) throws IOException {
        InputSplitter.Pass pass = (sink, chunks) -> chosen.reader()
                .read(source.reading(chosen.input(), sink, spelling, workspace).with(chunks), selection);
        Object document =
                splitterFor(chosen.input()).read(pass, decorator == null ? feed : decorator.beforeFeed(source, feed));
        if (document == FormatReader.NO_DOCUMENT) {
            refuseEmpty();
            return;
        }
        if (source.firstPass() == null) {
            feed.setDocument(document);
        }
        if (Values.asList(document) == null) {
            wholeDocument = parts == null && recordStream == 0 && source.reads().filter == null;
            if (recordStream == 0) {
                refuseIfNoRecord(document, chosen);
            }
            feed.accept(selection, document, chosen.format() == null || chosen.format() == Format.NONE ? 0 : 1);
        }
        if ((!feed.hadCandidatesInPart() && recordStream > 0) || isSoapBodyWithoutPaths()) {
            refuseUnlessQuiet(chosen);
        }
        feed.finish();
    }

    private InputSplitter splitterFor(Input input) {
        if (splitter != null) {
            return splitter;
        }
        return isSmall(input) || decorator != null || !jobs.hasThreads()
                ? InputSplitter.IN_SEQUENCE
                : new ParallelReading(jobs, partitioning);
    }

    /** Whether the input that was opened is one body of a few kilobytes. */
    public boolean isSmall() {
        return parts == null && isSmall(Objects.requireNonNull(choice).input());
    }

    private boolean isSmall(Input input) {
        return input.content() instanceof Input.Bytes bytes
                && bytes.array() != null
                && bytes.array().length < jobs.chunkSize() / 4;
    }

    /** A fault stands in the body too, so where that is the record, there is one. */
    private boolean isSoapBodyWithoutPaths() {
        return formatHas(FormatTrait.XML_SYNTAX)
                && recordStream == 1
                && source.reads().recordPath().get(0).local().equalsIgnoreCase("Body")
                && !feed.missingPaths().isEmpty();
    }

    private void refuseUnlessQuiet(ReaderChooser.Choice chosen) throws IOException {
        String notFound = feed.whyRecordsWereNotFound();
        if (start != null) {
            new EmptyInputCheck(source, chosen, start, workspace)
                    .refuseErrorReply(notFound, feed.hadCandidatesInPart());
        }
        if (notFound != null && !source.reads().definition().allowEmpty()) {
            throw source.error(
                    source.reads().position(), notFound + "; if that means no records, set source.allowEmpty");
        }
    }

    /** A document that is to be one record, and has none of the paths read, may be an error reply or hold the records. */
    private void refuseIfNoRecord(@Nullable Object document, ReaderChooser.Choice chosen) throws IOException {
        feed.notePathsOf(document);
        int had = 0;
        boolean lacksSoapBody = false;
        for (SourcePath path : source.pathsOfSteps) {
            boolean isThere = feed.had(path);
            had += isThere ? 1 : 0;
            lacksSoapBody |= !isThere
                    && formatHas(FormatTrait.XML_SYNTAX)
                    && path.names().get(0).local().equals("Body");
        }
        if (start != null && !source.pathsOfSteps.isEmpty() && (had == 0 || lacksSoapBody)) {
            EmptyInputCheck look = new EmptyInputCheck(source, chosen, start, workspace);
            look.refuseErrorReply(had > 0 ? null : "it has none of the paths that the mapping reads", had > 0);
            if (had == 0 && !Boolean.FALSE.equals(source.reads().definition().strict())) {
                look.refuseIfRecordsLieBelow(source.pathsOfSteps);
            }
        }
    }

    public boolean isWholeDocument() {
        return wholeDocument;
    }

    public boolean stoppedEarly() {
        return stoppedEarly;
    }

    public RecordFeed feed() {
        return feed;
    }

    /** A message's ending that suggests what the source has in place of the paths that no record had. */
    public String hintAtMissingPaths() {
        return feed.firstMissingInRecords().map(this::hintAt).orElse("");
    }

    /** Since readers skip what nobody asked for, the names that are there take another look at the first records. */
    public String hintAt(SourcePath missing) {
        ReaderChooser.Choice chosen = Objects.requireNonNull(choice);
        return RepeatableInputs.isRepeatable(chosen.input())
                        && missing.root().equals(source.reads().record())
                ? Wording.alternatives(
                        missing.name().local(), FieldSuggestions.beside(missing, source, chosen, workspace))
                : "";
    }

    private boolean formatHas(FormatTrait trait) {
        return format != null && format.has(trait);
    }
}
