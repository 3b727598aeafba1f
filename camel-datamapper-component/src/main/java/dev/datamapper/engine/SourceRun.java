package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.outline.Usage;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SourceReader;
import dev.datamapper.format.table.RowsSourceReader;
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
final class SourceRun implements ElementSink {
    private final Source source;
    private final RunValues values;
    private final Workspace workspace;
    private final Rejects rejects;
    private final Progress progress;
    private final Executor executor;
    private final Scope scope;
    private final ChecksRun checks;
    private final TrunkWatch trunk;
    private final KeptRecords keptRecords;
    private final int recordStream;
    private final boolean checksElements;
    private final byte[] recordMarks;
    private final byte[] documentMarks;
    private final SensitivePaths sensitive;
    private Spelling spelling;
    private @Nullable HandoverReader handedOver;
    private @Nullable InputStart start;
    private @Nullable Format format;

    private @Nullable FirstPassMemo memo;
    private @Nullable Holders holders;
    private SourceReaders.@Nullable Choice choice;
    private RecordConsumer consumer = RecordConsumer.NONE;
    private final Map<LeftOut, Long> leftOut = new EnumMap<>(LeftOut.class);
    private long maxRecords;
    private long candidates;
    private long records;
    private long rejected;
    private boolean wholeDocument;
    private boolean partial;

    SourceRun(
            Source source,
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
        this.checks = new ChecksRun(source, values, workspace, sensitive);
        this.trunk = new TrunkWatch(source);
        this.keptRecords = new KeptRecords(source);
        this.recordStream = source.reads.trunk.size();
        this.checksElements = !source.checks.ofEach.isEmpty();
        this.recordMarks = source.recordWatch.start();
        this.documentMarks = source.documentWatch.start();
        this.spelling = Spelling.ofSource(source.reads.definition.options().locale());
    }

    /** For a source other than the message's body. */
    SourceRun spelledApart() {
        spelling = Spelling.apart(source.reads.definition.options().locale());
        return this;
    }

    SourceRun remembering(@Nullable FirstPassMemo value) {
        memo = value;
        return this;
    }

    /** For an input that is another mapping's result. */
    SourceRun handedOver(@Nullable HandoverReader reader) {
        handedOver = reader;
        return this;
    }

    /** Picks the reader. */
    void open(Input input) throws IOException {
        choice = handedOver != null ? handedOver.choose(input) : source.readers.choose(input);
        format = choice.format();
    }

    /** Whether the input that was opened is a table. */
    boolean isTable() {
        return (format != null && format.isTable())
                || Objects.requireNonNull(choice).reader() instanceof RowsSourceReader;
    }

    /** Whether the names in the input match as loosely as those of columns. */
    boolean hasColumnNames() {
        return isTable() || (format == null && handedOver == null);
    }

    /** Hands every record to the consumer, and verifies the checks. It does not finish the consumer. */
    void read(RecordConsumer receiver, boolean wholeRecords, long limit) throws IOException {
        consumer = receiver;
        maxRecords = limit;
        SourceReaders.Choice written = Objects.requireNonNull(choice);
        Selection firstPass = memo == null ? source.firstPass : source.previewFirstPass;
        if (format != Format.NONE && (firstPass != null || source.validator != null)) {
            written = written.of(Inputs.repeatable(written.input(), workspace, source.limits));
        }
        if (handedOver == null && (format == null || format == Format.JSON || format == Format.XML)) {
            start = new InputStart(written.input());
            written = written.of(start.all());
        }
        boolean mayStopEarly = limit != Long.MAX_VALUE;
        if (!mayStopEarly) {
            source.validate(written, !sensitive.isEmpty());
        }
        SourceReaders.Choice chosen = handedOver == null ? written : handedOver.restore(written, workspace);
        choice = chosen;
        if (firstPass != null) {
            readFirstPass(chosen, firstPass);
        }
        try {
            readMainPass(chosen, wholeRecords ? source.wholePass : source.mainPass);
        } catch (EnoughRead e) {
            partial = true;
        }
        if (mayStopEarly && !partial) {
            source.validate(written, !sensitive.isEmpty());
        }
    }

    private void readFirstPass(SourceReaders.Choice chosen, Selection selection) throws IOException {
        Holders collected = new Holders(source, workspace);
        FirstPassMemo.Pass pass = sink -> chosen.reader()
                .read(
                        source.reading(chosen.input(), new KeptRecords(source).before(sink), spelling, workspace),
                        selection);
        Object document = memo == null ? pass.read(collected) : memo.replay(source.firstPassRoots(), pass, collected);
        if (document != SourceReader.NO_DOCUMENT) {
            if (recordStream > 0 && selection.streams() && Values.asList(document) == null) {
                collected.accept(selection, document, 0);
            }
            setDocument(document);
        }
        collected.rewind();
        holders = collected;
    }

    private void readMainPass(SourceReaders.Choice chosen, Selection selection) throws IOException {
        Object document = ReadAhead.read(
                chosen,
                this,
                progress,
                executor,
                (input, sink) -> chosen.reader().read(source.reading(input, sink, spelling, workspace), selection));
        boolean allowEmpty = source.reads.definition.allowEmpty();
        if (document == SourceReader.NO_DOCUMENT) {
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
        if (candidates == 0 && recordStream > 0) {
            refuseUnlessQuiet(chosen);
        }
        checks.finish(records);
    }

    private void refuseUnlessQuiet(SourceReaders.Choice chosen) throws IOException {
        String notFound = trunk.whyNotFound();
        if (start != null) {
            new SecondLook(source, chosen, start, workspace).refuseErrorReply(notFound);
        }
        if (notFound != null && !source.reads.definition.allowEmpty()) {
            throw source.error(source.reads.position(), notFound + "; if that means no records, set source.allowEmpty");
        }
    }

    /** A document that is to be one record, and has none of the paths read, may be an error reply or hold the records. */
    private void refuseIfNoRecord(@Nullable Object document, SourceReaders.Choice chosen) throws IOException {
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
            SecondLook look = new SecondLook(source, chosen, start, workspace);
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
        keptRecords.weigh(place, element);
        int stream = place.stream();
        if (stream == recordStream) {
            acceptCandidate(element, line);
        } else if (stream < recordStream) {
            trunk.observe(
                    stream,
                    element,
                    format == Format.XML || Objects.requireNonNull(choice).format() == null);
            if (holders != null) {
                holders.advance(stream);
            }
        }
        if (checksElements) {
            checks.checkElement(stream, element, line);
        }
    }

    private void acceptCandidate(@Nullable Object element, long line) {
        progress.recordRead();
        source.recordWatch.observe(element, recordMarks);
        RecordOrigin origin = new RecordOrigin(records + 1, line, holders == null ? List.of() : holders.current());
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
                throw new SourceException(new RecordError(
                                source.reads.position(), RecordError.SOURCE, null, reason, origin.number(), line)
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
        countRecord();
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
        countRecord();
        rejected++;
        rejects.add(new RecordError(source.reads.position(), RecordError.SOURCE, null, reason, records, line), shown);
        checks.addRecord(scope.atRecord(
                found, records, new RecordOrigin(records, line, holders == null ? List.of() : holders.current())));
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

    Map<LeftOut, Long> rowsLeftOut() {
        return Collections.unmodifiableMap(leftOut);
    }

    private void countRecord() {
        if (records == maxRecords) {
            throw new EnoughRead();
        }
        records++;
    }

    long records() {
        return records;
    }

    long candidates() {
        return candidates;
    }

    long rejected() {
        return rejected;
    }

    boolean isWholeDocument() {
        return wholeDocument;
    }

    boolean isPartial() {
        return partial;
    }

    Set<SourcePath> missingPaths() {
        Set<SourcePath> missing = new LinkedHashSet<>();
        source.recordWatch.addMissing(recordMarks, missing);
        source.documentWatch.addMissing(documentMarks, missing);
        if (holders != null) {
            holders.addMissing(missing);
        }
        return missing;
    }

    String hintAtMissingPaths() {
        Set<SourcePath> missing = new LinkedHashSet<>();
        source.recordWatch.addMissing(recordMarks, missing);
        return missing.stream()
                .filter(path -> path.usage() == Usage.NEEDED)
                .findFirst()
                .or(() -> missing.stream().findFirst())
                .map(this::hintAt)
                .orElse("");
    }

    /** Since readers skip what nobody asked for, the names that are there take another look at the first records. */
    String hintAt(SourcePath missing) {
        SourceReaders.Choice chosen = Objects.requireNonNull(choice);
        return Inputs.isRepeatable(chosen.input()) && missing.root().equals(source.reads.record)
                ? Wording.alternatives(missing.name().local(), NamesThere.beside(missing, source, chosen, workspace))
                : "";
    }
}
