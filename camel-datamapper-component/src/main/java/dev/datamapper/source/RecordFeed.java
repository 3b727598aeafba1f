package dev.datamapper.source;

import dev.datamapper.context.Progress;
import dev.datamapper.context.Rejects;
import dev.datamapper.context.RunValues;
import dev.datamapper.definition.Format;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.format.table.CellListReader;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.TableHeading;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The source during one run: reads the input, and turns what streams out of it into numbered records. */
public final class RecordFeed implements ElementSink {
    private final SourcePlan source;
    private final RunValues values;
    private final Workspace workspace;
    private final Rejects rejects;
    private final Progress progress;
    private final Executor executor;
    private final Scope scope;
    private final ControlTotalsCheck checks;
    private final RecordPathCheck recordPathCheck;
    private final int recordStream;
    private final boolean checksElements;
    private final byte[] recordMarks;
    private final byte[] documentMarks;
    private final SensitivePaths sensitive;
    private Spelling spelling;
    private @Nullable KnownInput handedOver;
    private @Nullable InputStart start;
    private @Nullable Format format;

    private @Nullable RunDecorator decorator;
    private @Nullable ParentElements parentElements;
    private ReaderChooser.@Nullable Choice choice;
    private RecordConsumer consumer = RecordConsumer.NONE;
    private final Map<LeftOut, Long> leftOut = new EnumMap<>(LeftOut.class);
    private long candidates;
    private long records;
    private long rejected;
    private boolean wholeDocument;
    private boolean stoppedEarly;

    public RecordFeed(
            SourcePlan source,
            RunValues values,
            Workspace workspace,
            Rejects rejects,
            Progress progress,
            Executor executor,
            SensitivePaths sensitive) {
        this.source = source;
        this.sensitive = sensitive;
        this.values = values;
        this.workspace = workspace;
        this.rejects = rejects;
        this.progress = progress;
        this.executor = executor;
        this.scope = new Scope(values);
        this.checks = new ControlTotalsCheck(source, values, workspace, sensitive);
        this.recordPathCheck = new RecordPathCheck(source);
        this.recordStream = source.reads.recordPath.size();
        this.checksElements = !source.checks.ofEach.isEmpty();
        this.recordMarks = source.recordWatch.start();
        this.documentMarks = source.documentWatch.start();
        this.spelling = Spelling.ofSource(source.reads.definition.options().locale());
    }

    /** For a source other than the message's body. */
    public RecordFeed spelledApart(String name) {
        spelling = Spelling.apart(name, source.reads.definition.options().locale());
        return this;
    }

    public RecordFeed decoratedBy(@Nullable RunDecorator value) {
        decorator = value;
        return this;
    }

    /** For an input that is another mapping's result. */
    public RecordFeed handedOver(@Nullable KnownInput reader) {
        handedOver = reader;
        return this;
    }

    /** Picks the reader. */
    public void open(Input input) throws IOException {
        choice = handedOver != null ? handedOver.choose(input) : source.readers.choose(input);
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
        consumer = receiver;
        ReaderChooser.Choice written = Objects.requireNonNull(choice);
        Selection firstPass = decorator == null ? source.firstPass : decorator.selectFirstPass(source);
        if (format != Format.NONE && (firstPass != null || source.validator != null)) {
            written = written.of(RepeatableInputs.repeatable(written.input(), workspace, source.limits));
        }
        if (handedOver == null && (format == null || format == Format.JSON || format == Format.XML)) {
            start = new InputStart(written.input());
            written = written.of(start.all());
        }
        boolean mayStopEarly = decorator != null;
        if (!mayStopEarly) {
            source.validate(written, !sensitive.isEmpty());
        }
        ReaderChooser.Choice chosen = handedOver == null ? written : handedOver.restore(written, workspace);
        choice = chosen;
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

    private void readFirstPass(ReaderChooser.Choice chosen, Selection selection) throws IOException {
        ParentElements collected = new ParentElements(source, workspace);
        RunDecorator.FirstPass pass =
                sink -> chosen.reader().read(source.reading(chosen.input(), sink, spelling, workspace), selection);
        Object document = decorator == null ? pass.read(collected) : decorator.readFirstPass(source, pass, collected);
        if (document != FormatReader.NO_DOCUMENT) {
            if (recordStream > 0 && selection.streams() && Values.asList(document) == null) {
                collected.acceptDocument(document);
            }
            setDocument(document);
        }
        collected.rewind();
        parentElements = collected;
    }

    private void readMainPass(ReaderChooser.Choice chosen, Selection selection) throws IOException {
        Object document = ReadAhead.read(
                chosen,
                decorator == null ? this : decorator.beforeFeed(source, this),
                progress,
                executor,
                (input, sink) -> chosen.reader().read(source.reading(input, sink, spelling, workspace), selection));
        boolean allowEmpty = source.reads.definition.allowEmpty();
        if (document == FormatReader.NO_DOCUMENT) {
            if (!allowEmpty) {
                throw source.error(
                        source.reads.definition.options().position(),
                        "the input is empty; if that means no records, set source.allowEmpty");
            }
            return;
        }
        if (source.firstPass == null) {
            setDocument(document);
        }
        if (Values.asList(document) == null) {
            wholeDocument = recordStream == 0 && source.reads.filter == null;
            if (recordStream == 0) {
                refuseIfNoRecord(document, chosen);
            }
            accept(selection, document, chosen.format() == null || chosen.format() == Format.NONE ? 0 : 1);
        }
        if ((candidates == 0 && recordStream > 0) || isSoapBodyWithoutPaths()) {
            refuseUnlessQuiet(chosen);
        }
        checks.finish(records);
    }

    /** A fault stands in the body too, so where that is the record, there is one. */
    private boolean isSoapBodyWithoutPaths() {
        return format == Format.XML
                && recordStream == 1
                && source.reads.recordPath.get(0).local().equalsIgnoreCase("Body")
                && !missingPaths().isEmpty();
    }

    private void refuseUnlessQuiet(ReaderChooser.Choice chosen) throws IOException {
        String notFound = recordPathCheck.whyNotFound();
        if (start != null) {
            new EmptyInputCheck(source, chosen, start, workspace).refuseErrorReply(notFound);
        }
        if (notFound != null && !source.reads.definition.allowEmpty()) {
            throw source.error(source.reads.position(), notFound + "; if that means no records, set source.allowEmpty");
        }
    }

    /** A document that is to be one record, and has none of the paths read, may be an error reply or hold the records. */
    private void refuseIfNoRecord(@Nullable Object document, ReaderChooser.Choice chosen) throws IOException {
        source.recordWatch.observe(document, recordMarks);
        int had = 0;
        boolean lacksSoapBody = false;
        for (SourcePath path : source.pathsOfSteps) {
            boolean isThere = source.recordWatch.had(path, recordMarks);
            had += isThere ? 1 : 0;
            lacksSoapBody |= !isThere
                    && format == Format.XML
                    && path.names().get(0).local().equals("Body");
        }
        if (start != null && !source.pathsOfSteps.isEmpty() && (had == 0 || lacksSoapBody)) {
            EmptyInputCheck look = new EmptyInputCheck(source, chosen, start, workspace);
            look.refuseErrorReply(had > 0 ? null : "it has none of the paths that the mapping reads");
            if (had == 0 && !Boolean.FALSE.equals(source.reads.definition.strict())) {
                look.refuseIfRecordsLieBelow(source.pathsOfSteps);
            }
        }
    }

    private void setDocument(@Nullable Object document) {
        values.setDocument(document);
        source.documentWatch.observe(document, documentMarks);
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        int stream = place.stream();
        if (stream == recordStream) {
            acceptCandidate(element, line);
        } else if (stream < recordStream) {
            recordPathCheck.observe(
                    stream,
                    element,
                    format == Format.XML || Objects.requireNonNull(choice).format() == null);
            if (parentElements != null) {
                parentElements.advance(stream);
            }
        }
        if (checksElements) {
            checks.checkElement(stream, element, line);
        }
    }

    private void acceptCandidate(@Nullable Object element, long line) {
        progress.recordRead();
        source.recordWatch.observe(element, recordMarks);
        RecordOrigin origin =
                new RecordOrigin(records + 1, line, parentElements == null ? List.of() : parentElements.current());
        Evaluator filter = source.reads.filter;
        candidates++;
        try {
            source.numberWatch.observe(element, values.conversions());
            if (filter != null && !Operators.holds(filter, scope.atRecord(element, candidates, origin))) {
                return;
            }
        } catch (ValueException e) {
            String reason = sensitive.taint(source.reads.filterReads) ? e.reasonWithoutData() : e.reason();
            if (e.failsRun()) {
                throw new SourceException(
                        new RecordError(source.reads.position(), source.name, null, reason, origin.number(), line)
                                .toString());
            }
            SensitivePaths unshown = sensitive.and(source.droppedFirst);
            reject(
                    element,
                    unshown.isEmpty() ? element : unshown.hide(element, new Outline.Source(source.reads.record)),
                    line,
                    reason);
            return;
        }
        records++;
        checks.addRecord(scope.atRecord(element, records, origin));
        consumer.accept(element, origin);
    }

    /** In a row that could not be read, any value may stand in any place. So where one is not to be shown, none is. */
    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        boolean shown = sensitive.isEmpty() && source.droppedFirst.isEmpty();
        reject(found, shown ? found : null, line, shown ? reason : Masking.withoutQuoted(reason, source::readsName));
    }

    private void reject(@Nullable Object found, @Nullable Object shown, long line, String reason) {
        records++;
        rejected++;
        rejects.add(new RecordError(source.reads.position(), source.name, null, reason, records, line), shown);
        checks.addRecord(scope.atRecord(
                found,
                records,
                new RecordOrigin(records, line, parentElements == null ? List.of() : parentElements.current())));
    }

    @Override
    public void startTable(TableHeading heading) {
        values.sourceFile().start(records + 1, heading);
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        if (rows > 0) {
            leftOut.merge(kind, rows, Long::sum);
        }
    }

    public Map<LeftOut, Long> rowsLeftOut() {
        return Collections.unmodifiableMap(leftOut);
    }

    public long records() {
        return records;
    }

    public long candidates() {
        return candidates;
    }

    public long rejected() {
        return rejected;
    }

    public boolean isWholeDocument() {
        return wholeDocument;
    }

    public boolean stoppedEarly() {
        return stoppedEarly;
    }

    public Set<SourcePath> missingPaths() {
        Set<SourcePath> missing = new LinkedHashSet<>();
        source.recordWatch.addMissing(recordMarks, missing);
        source.documentWatch.addMissing(documentMarks, missing);
        if (parentElements != null) {
            parentElements.addMissing(missing);
        }
        return missing;
    }

    public String hintAtMissingPaths() {
        Set<SourcePath> missing = new LinkedHashSet<>();
        source.recordWatch.addMissing(recordMarks, missing);
        return missing.stream()
                .filter(path -> path.usage() == PathUsage.NEEDED)
                .findFirst()
                .or(() -> missing.stream().findFirst())
                .map(this::hintAt)
                .orElse("");
    }

    /** Since readers skip what nobody asked for, the names that are there take another look at the first records. */
    public String hintAt(SourcePath missing) {
        ReaderChooser.Choice chosen = Objects.requireNonNull(choice);
        return RepeatableInputs.isRepeatable(chosen.input()) && missing.root().equals(source.reads.record)
                ? Wording.alternatives(
                        missing.name().local(), FieldSuggestions.beside(missing, source, chosen, workspace))
                : "";
    }
}
