package dev.datamapper.source;

import dev.datamapper.context.Progress;
import dev.datamapper.context.RejectSink;
import dev.datamapper.context.RunValues;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.value.TableHeading;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the elements that are read from a source into numbered records, and notes what they had. */
public final class RecordFeed implements ElementSink {
    private final SourcePlan source;
    private final RunValues values;

    private final RejectSink rejects;
    private final Progress progress;

    private final Scope scope;
    private final Workspace workspace;
    private ControlTotalsCheck checks;
    private RecordPathCheck recordPathCheck;
    private final int recordStream;
    private final boolean checksElements;
    private final byte[] recordMarks;
    private final byte[] documentMarks;
    private final SensitivePaths sensitive;

    private @Nullable ParentElements parentElements;

    private RecordConsumer consumer = RecordConsumer.NONE;
    private final Map<LeftOut, Long> leftOut = new EnumMap<>(LeftOut.class);
    private byte @Nullable [] marksOfEarlierParts;
    private long candidatesBeforePart;
    private long recordsBeforePart;
    private long candidates;
    private long records;
    private long rejected;
    private boolean readsAsXml;

    RecordFeed(
            SourcePlan source,
            RunValues values,
            Workspace workspace,
            RejectSink rejects,
            Progress progress,
            SensitivePaths sensitive) {
        this.source = source;
        this.sensitive = sensitive;
        this.values = values;
        this.workspace = workspace;

        this.rejects = rejects;
        this.progress = progress;

        this.scope = new Scope(values);
        this.checks = new ControlTotalsCheck(source, values, workspace, sensitive);
        this.recordPathCheck = new RecordPathCheck(source);
        this.recordStream = source.reads().recordPath().size();
        this.checksElements = !source.checks().ofEach().isEmpty();
        this.recordMarks = source.recordWatch.start();
        this.documentMarks = source.documentWatch.start();
        if (!sensitive.isEmpty()) {
            values.conversions().hideEvidence();
        }
    }

    /** For some of the records. It is never finished, but gives a {@link #partial}. */
    public static RecordFeed ofPartition(
            SourcePlan source,
            RunValues values,
            Workspace workspace,
            RejectSink rejects,
            Progress progress,
            SensitivePaths sensitive,
            GroupMemory memory,
            RecordConsumer receiver) {
        RecordFeed feed = new RecordFeed(source, values, workspace, rejects, progress, sensitive);
        feed.consumer = receiver;
        feed.checks.forPartition(memory);
        return feed;
    }

    /** @param asXml whether an element without children is a parent of none, rather than a wrong value */
    void start(RecordConsumer receiver, boolean asXml) {
        consumer = receiver;
        readsAsXml = asXml;
    }

    /** Another body of a list follows. Each has its own document and control totals, and must itself hold records. */
    void startPart() {
        values.startPart();
        checks = new ControlTotalsCheck(source, values, workspace, sensitive);
        recordPathCheck = new RecordPathCheck(source);
        marksOfEarlierParts = allMarks().clone();
        Arrays.fill(recordMarks, (byte) 0);
        candidatesBeforePart = candidates;
        recordsBeforePart = records;
    }

    private byte[] allMarks() {
        if (marksOfEarlierParts == null) {
            return recordMarks;
        }
        MissingPathFinder.merge(marksOfEarlierParts, recordMarks);
        return marksOfEarlierParts;
    }

    boolean hadCandidatesInPart() {
        return candidates > candidatesBeforePart;
    }

    void setParents(ParentElements collected) {
        if (parentElements != null) {
            collected.follow(parentElements);
        }
        parentElements = collected;
    }

    void setDocument(@Nullable Object document) {
        values.setDocument(document);
        source.documentWatch.observe(document, documentMarks);
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        accept(place.stream(), element, line);
    }

    public void accept(int stream, @Nullable Object element, long line) {
        if (stream == recordStream) {
            acceptCandidate(element, line);
        }
        noteElement(stream, element, line);
    }

    /** Does with an element all but make a record of it: see {@link SourcePlan#needsElementsOf}. */
    public void noteElement(int stream, @Nullable Object element, long line) {
        if (stream < recordStream) {
            recordPathCheck.observe(stream, element, readsAsXml);
            if (parentElements != null) {
                parentElements.advance(stream);
            }
        }
        if (parentElements != null && stream == 0) {
            parentElements.advanceTop();
        }
        if (checksElements) {
            checks.checkElement(stream, element, line);
        }
    }

    /** Makes a record of an element at the record path, if it passes the filter. */
    public void acceptCandidate(@Nullable Object element, long line) {
        progress.recordRead();
        source.recordWatch.observe(element, recordMarks);
        RecordOrigin origin = origin(records + 1, line);
        Evaluator filter = source.reads().filter;
        candidates++;
        try {
            source.numberWatch.observe(element, values.conversions());
            if (filter != null && !Operators.holds(filter, scope.atRecord(element, candidates, origin))) {
                return;
            }
        } catch (ValueException e) {
            String reason = sensitive.taint(source.reads().filterReads()) ? e.reasonWithoutData() : e.reason();
            if (e.failsRun()) {
                throw new SourceException(origin.error(source.reads().position(), source.name(), null, reason)
                        .toString());
            }
            SensitivePaths unshown = sensitive.and(source.droppedFirst);
            reject(
                    element,
                    unshown.isEmpty()
                            ? element
                            : unshown.hide(
                                    element, new Outline.Source(source.reads().record())),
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
        RecordOrigin origin = origin(records, line);
        rejects.add(origin.error(source.reads().position(), source.name(), null, reason), shown);
        checks.addRecord(scope.atRecord(found, records, origin));
    }

    private RecordOrigin origin(long number, long line) {
        return new RecordOrigin(
                number,
                line,
                parentElements == null ? List.of() : parentElements.current(),
                values.sourceFile().source());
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

    /** What it has counted and seen in a partition, as a value. */
    public Object partial() {
        return new Object[] {checks.partial(), recordMarks, candidates, records, rejected};
    }

    /** Throws unless {@link #merge} does what the partition's records would do here. */
    public void checkPartial(Object partial, Conversions trial) {
        checks.checkPartial((Object[]) ((Object[]) partial)[0], trial);
    }

    public void merge(Object partial) {
        Object[] parts = (Object[]) partial;
        checks.merge((Object[]) parts[0]);
        mergeCounts(parts);
    }

    /** What it has counted and seen in one whole body, whose checks it has verified, as a value. */
    public Object wholePart() {
        return new @Nullable Object[] {
            values.document(),
            recordMarks,
            candidates,
            records,
            rejected,
            parentElements == null ? null : parentElements.marks(),
            leftOut.entrySet().stream()
                    .map(rows -> new Object[] {rows.getKey().name(), rows.getValue()})
                    .toList()
        };
    }

    /** Goes on as if it had been given the body behind a {@link #wholePart}, except that it passes no record on. */
    public void mergePart(Object wholePart) {
        Object[] parts = (Object[]) wholePart;
        setDocument(parts[0]);
        mergeCounts(parts);
        if (parts[5] instanceof List<?> marks) {
            Objects.requireNonNull(parentElements).addMarks(marks);
        }
        for (Object packed : (List<?>) parts[6]) {
            Object[] rows = (Object[]) packed;
            leftOut(LeftOut.valueOf((String) rows[0]), (Long) rows[1]);
        }
    }

    private void mergeCounts(Object[] parts) {
        MissingPathFinder.merge(recordMarks, (byte[]) parts[1]);
        progress.recordsRead((Long) parts[2]);
        candidates += (Long) parts[2];
        records += (Long) parts[3];
        rejected += (Long) parts[4];
    }

    /** Verifies the checks on the whole input. It does not finish the consumer. */
    void finish() {
        checks.finish(records - recordsBeforePart);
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

    public Set<SourcePath> missingPaths() {
        Set<SourcePath> missing = new LinkedHashSet<>();
        source.recordWatch.addMissing(allMarks(), missing);
        source.documentWatch.addMissing(documentMarks, missing);
        if (parentElements != null) {
            parentElements.addMissing(missing);
        }
        return missing;
    }

    /** Of the paths that no record had, one that is needed comes first. */
    Optional<SourcePath> firstMissingInRecords() {
        Set<SourcePath> missing = new LinkedHashSet<>();
        source.recordWatch.addMissing(allMarks(), missing);
        return missing.stream()
                .filter(path -> path.usage() == PathUsage.NEEDED)
                .findFirst()
                .or(() -> missing.stream().findFirst());
    }

    /** Notes what a document has that is read as both the record and {@code $document}, and is not fed. */
    @Nullable
    Object noteAsOneRecord(@Nullable Object document) {
        setDocument(document);
        notePathsOf(document);
        source.numberWatch.observe(document, values.conversions());
        return document;
    }

    /** Looks at an element before it is fed. */
    void notePathsOf(@Nullable Object element) {
        source.recordWatch.observe(element, recordMarks);
    }

    boolean had(SourcePath path) {
        return source.recordWatch.had(path, recordMarks);
    }

    @Nullable
    String whyRecordsWereNotFound() {
        return recordPathCheck.whyNotFound();
    }
}
