package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.outline.Usage;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SourceReader;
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
    private final int recordStream;
    private final boolean checksElements;
    private final byte[] recordMarks;
    private final byte[] documentMarks;
    private Spelling spelling;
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
            Executor executor) {
        this.source = source;
        this.values = values;
        this.workspace = workspace;
        this.rejects = rejects;
        this.progress = progress;
        this.executor = executor;
        this.scope = new Scope(values);
        this.checks = new ChecksRun(source, values, workspace);
        this.trunk = new TrunkWatch(source);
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

    /** Hands every record to the consumer, and verifies the checks. It does not finish the consumer. */
    void read(Input input, RecordConsumer receiver, boolean wholeRecords, long limit) throws IOException {
        consumer = receiver;
        maxRecords = limit;
        SourceReaders.Choice chosen = source.readers.choose(input);
        Selection firstPass = memo == null ? source.firstPass : source.previewFirstPass;
        if (chosen.format() != Format.NONE && (firstPass != null || source.validator != null)) {
            chosen = new SourceReaders.Choice(
                    chosen.reader(), Inputs.repeatable(chosen.input(), workspace, source.limits), chosen.format());
        }
        choice = chosen;
        boolean mayStopEarly = limit != Long.MAX_VALUE;
        if (!mayStopEarly) {
            source.validate(chosen);
        }
        if (firstPass != null) {
            readFirstPass(chosen, firstPass);
        }
        try {
            readMainPass(chosen, wholeRecords ? source.wholePass : source.mainPass);
        } catch (EnoughRead e) {
            partial = true;
        }
        if (mayStopEarly && !partial) {
            source.validate(chosen);
        }
    }

    private void readFirstPass(SourceReaders.Choice chosen, Selection selection) throws IOException {
        Holders collected = new Holders(source, workspace);
        FirstPassMemo.Pass pass =
                sink -> chosen.reader().read(source.reading(chosen.input(), sink, spelling, workspace), selection);
        Object document = memo == null ? pass.read(collected) : memo.replay(source.firstPassRoots(), pass, collected);
        if (document != SourceReader.NO_DOCUMENT) {
            if (selection.streams() && Values.asList(document) == null) {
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
            accept(selection, document, chosen.format() == null || chosen.format() == Format.NONE ? 0 : 1);
        }
        if (candidates == 0 && !allowEmpty) {
            trunk.refuseIfNotFound();
        }
        checks.finish(records);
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
            Format format = Objects.requireNonNull(choice).format();
            trunk.observe(stream, element, format == Format.XML || format == null);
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
            if (e.failsRun()) {
                throw new SourceException(new RecordError(
                                source.reads.position(), RecordError.SOURCE, null, e.reason(), origin.number(), line)
                        .toString());
            }
            malformed(element, line, e.reason());
            return;
        }
        countRecord();
        checks.addRecord(scope.atRecord(element, records, origin));
        consumer.accept(element, origin);
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        countRecord();
        rejected++;
        rejects.add(new RecordError(source.reads.position(), RecordError.SOURCE, null, reason, records, line), found);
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

    /** Since readers skip what nobody asked for, the names that are there take another look at the first records. */
    String hintAtMissingPaths() {
        Set<SourcePath> missing = new LinkedHashSet<>();
        source.recordWatch.addMissing(recordMarks, missing);
        SourceReaders.Choice chosen = choice;
        if (chosen == null || missing.isEmpty() || !Inputs.isRepeatable(chosen.input())) {
            return "";
        }
        SourcePath first = missing.stream()
                .filter(path -> path.usage() == Usage.NEEDED)
                .findFirst()
                .orElse(missing.iterator().next());
        return Wording.alternatives(first.name().local(), NamesThere.beside(first, source, chosen, workspace));
    }
}
