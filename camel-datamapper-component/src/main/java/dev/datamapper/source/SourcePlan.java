package dev.datamapper.source;

import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.NamedFiles;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.schema.SchemaValidator;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.StepTraits;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled source: what to select in each pass over it.
 *
 * <p>Records stream, and so do the elements on the record path that leads to them. Each is a numbered stream: the record path's by
 * depth, the records' next, then the places that only checks look at. What steps read of {@code $document} and
 * {@code $parent} may come after the records, so a first pass collects it. What is read only at the end is collected along
 * with the records.
 */
public final class SourcePlan {
    private final String name;

    private final UsedPaths reads;
    private final ControlTotals checks;
    private final ReaderChooser readers;
    private final Limits limits;
    final @Nullable SchemaValidator validator;

    private final @Nullable Selection firstPass;

    final Selection mainPass;

    /** The main pass with nothing of a record skipped, for rejects and decorated runs. */
    final Selection wholePass;

    /** By stream number. */
    final List<List<ControlTotals.OfEach>> checksByStream = new ArrayList<>();

    final MissingPathFinder recordWatch;
    final MissingPathFinder documentWatch;
    final NumberEvidenceCollector numberWatch;

    /** By depth of the record path. */
    final List<MissingPathFinder> parentWatches;

    /** By enclosing level. */
    final List<MissingPathFinder> enclosingWatches;
    /** Reads each name of the record path. */
    final List<FieldAccess> recordPathAccess;

    final List<ShapeCache<List<String>>> recordPathSpellings;

    private final SourcePath document;

    /** The paths of the record at which what the steps read ends. */
    final List<SourcePath> pathsOfSteps;

    /** The folded names of the fields that the first steps drop, which therefore reach no reject. */
    final List<List<String>> droppedFirst;

    /** The paths that a schema or a sample has, so that they are no slip even when no record has them. */
    final Set<SourcePath> declaredPaths = new HashSet<>();

    public SourcePlan(
            String name,
            UsedPaths reads,
            ControlTotals checks,
            List<PlannedStep> steps,
            boolean documentFirst,
            Declarations declarations,
            Supplier<Workspace> workspaces) {
        this.name = name;
        this.reads = reads;
        this.checks = checks;
        this.limits = declarations.settings().limits();
        this.document = declarations.document();
        this.pathsOfSteps = Stream.concat(
                        Stream.of(reads.filterReads()), steps.stream().map(PlannedStep::reads))
                .flatMap(read -> read.lineage().stream())
                .filter(path -> path.parent() != null
                        && path.root().equals(reads.record())
                        && path.usage() != PathUsage.SILENT
                        && !path.name().isText())
                .distinct()
                .toList();
        this.droppedFirst = steps.stream()
                .takeWhile(step -> step.traits().fields() == StepTraits.Fields.DROPPED)
                .flatMap(step -> step.reads().lineage().stream())
                .map(path -> SensitivePaths.folded(path.names()))
                .toList();
        SourceDefinition definition = reads.definition();
        Problems problems = declarations.problems();
        Structure schema = NamedFiles.use(definition.schema(), problems, file -> Structure.ofSchema(file, limits));
        readers = new ReaderChooser(definition.options(), limits, schema);
        validator = schema != null && definition.validate()
                ? NamedFiles.use(definition.schema(), problems, file -> SchemaValidator.of(file, limits))
                : null;
        firstPass = documentFirst
                        || checks.readDocumentPerRecord()
                        || reads.parents().stream().anyMatch(SourcePath::isRead)
                ? selectFirstPass()
                : null;
        mainPass = selectMainPass(false);
        wholePass = selectMainPass(true);
        recordPathAccess = reads.recordPath().stream().map(FieldAccess::new).toList();
        recordPathSpellings =
                reads.recordPath().stream().map(RecordPathCheck::spellingsOf).toList();
        recordWatch = new MissingPathFinder(reads.record());
        numberWatch = new NumberEvidenceCollector(reads.record());
        documentWatch = new MissingPathFinder(document);
        parentWatches = IntStream.range(0, reads.recordPath().size())
                .mapToObj(depth -> new MissingPathFinder(reads.parentAt(depth)))
                .toList();
        enclosingWatches =
                reads.enclosing().stream().map(MissingPathFinder::new).toList();
        DeclaredPathCheck.check(this, document, schema, workspaces, problems);
    }

    /** What errors and rejects call it. */
    public String name() {
        return name;
    }

    public UsedPaths reads() {
        return reads;
    }

    public ControlTotals checks() {
        return checks;
    }

    public ReaderChooser readers() {
        return readers;
    }

    public Limits limits() {
        return limits;
    }

    /** Null when one pass is enough. */
    public @Nullable Selection firstPass() {
        return firstPass;
    }

    public SourcePath document() {
        return document;
    }

    public Stream<TableOptions.Layout> layouts() {
        return TableOptions.of(reads.definition().options()).layouts().stream();
    }

    /** Whether this path from the record is a column, given that the source is a table. */
    public boolean isColumn(List<PathName> names) {
        return names.size() == 1
                && layouts()
                        .noneMatch(
                                layout -> names.get(0).match(FieldName.column(layout.name())) != PathName.Match.NONE);
    }

    /** Whether a partition can tell its records apart from the rest of the input, and filter and total them. */
    public boolean recordsStandAlone() {
        return partsStandAlone() && reads.parents().stream().noneMatch(SourcePath::isRead);
    }

    /** The same for one whole body of a list. */
    public boolean partsStandAlone() {
        return !reads.filterReads().dependsOnOrder() && !checks.totalsRead().dependsOnOrder();
    }

    /** Whether the elements of this stream matter in their order beyond being records: they hold records, or are checked. */
    public boolean needsElementsOf(int stream) {
        return stream != reads.recordPath().size() || !checks.ofEach().isEmpty();
    }

    public boolean declares(SourcePath path) {
        return declaredPaths.contains(path)
                || layouts()
                        .flatMap(layout -> Stream.concat(
                                Stream.of(layout.name()),
                                layout.columns().stream().map(TableOptions.Column::name)))
                        .anyMatch(name -> path.name().match(FieldName.column(name)) != PathName.Match.NONE);
    }

    /** Whether the mapping reads a field of this name anywhere in the source. */
    public boolean readsName(String name) {
        return readsName(name, Stream.of(reads.record()));
    }

    /** An order's {@code status} is not that of the reply around it. */
    boolean readsNameOutsideRecords(String name) {
        return readsName(name, reads.recordPath().isEmpty() ? Stream.of(reads.record()) : Stream.empty());
    }

    private boolean readsName(String name, Stream<SourcePath> records) {
        FieldName key = FieldName.column(name);
        return Stream.concat(
                        reads.recordPath().stream(),
                        Stream.concat(records, firstPassRoots().stream())
                                .flatMap(SourcePath::below)
                                .map(SourcePath::name))
                .anyMatch(read -> PathName.of(read.local()).match(key) != PathName.Match.NONE);
    }

    /** Where the paths start that a first pass collects. */
    public List<SourcePath> firstPassRoots() {
        return Stream.concat(Stream.of(document), reads.parents().stream()).toList();
    }

    /** Selects what is read of {@code $document} and {@code $parent}. */
    public Selection selectFirstPass() {
        SelectionBuilder top = new SelectionBuilder();
        selectDocument(top);
        SelectionBuilder place = top;
        int deepest = IntStream.range(0, reads.recordPath().size())
                .filter(depth -> reads.parentAt(depth).isRead())
                .max()
                .orElse(-1);
        for (int depth = 0; depth <= deepest; depth++) {
            select(reads.parentAt(depth), place.streaming(depth));
            place = depth < deepest ? place.through(reads.recordPath().get(depth)) : place;
        }
        if (reads.enclosing().stream().anyMatch(SourcePath::isRead)) {
            place = top.streaming(0);
            int stream = reads.recordPath().size();
            for (SourcePath level : reads.enclosing()) {
                place = place.enclosing().streaming(++stream);
                select(level, place);
            }
        }
        return top.build();
    }

    /** Selects what is read of the record and of {@code $document}, for a reading in which they are one. */
    public Selection selectAsDocument() {
        SelectionBuilder top = new SelectionBuilder().keeping();
        select(reads.record(), top);
        select(document, top);
        return top.build();
    }

    private Selection selectMainPass(boolean wholeRecords) {
        SelectionBuilder top = new SelectionBuilder();
        List<SelectionBuilder> streams = new ArrayList<>(List.of(top.streaming(0)));
        for (PathName name : reads.recordPath()) {
            streams.add(
                    streams.get(streams.size() - 1).listingNames().through(name).streaming(streams.size()));
        }
        SelectionBuilder records = streams.get(reads.recordPath().size());
        select(reads.record(), wholeRecords ? records.shown() : records);
        checksByStream.clear();
        streams.forEach(stream -> checksByStream.add(new ArrayList<>()));
        for (ControlTotals.OfEach check : checks.ofEach()) {
            SelectionBuilder place = top;
            for (PathName name : check.path().names()) {
                place = place.through(name);
            }
            if (place.stream() == Selection.NO_STREAM) {
                place.streaming(checksByStream.size());
                checksByStream.add(new ArrayList<>());
            }
            checksByStream.get(place.stream()).add(check);
            select(check.element(), place, check.running() == null ? null : check.running().entries);
        }
        if (firstPass == null) {
            selectDocument(top);
        }
        return top.build();
    }

    private void selectDocument(SelectionBuilder top) {
        if (document.isRead()) {
            select(document, top.keeping());
        }
    }

    private static void select(SourcePath path, SelectionBuilder place) {
        select(path, place, null);
    }

    /** @param passing a field that is looked at as it streams by, and need not be kept */
    private static void select(SourcePath path, SelectionBuilder place, @Nullable PathName passing) {
        if (path.isWhole()) {
            place.whole();
        }
        for (SourcePath child : path.children()) {
            PathName name = child.name();
            select(
                    child,
                    name.equals(passing) ? place.through(name) : place.field(name, child.usage() == PathUsage.NEEDED));
        }
    }

    ReadingPass reading(Input input, ElementSink sink, Spelling spelling, Workspace workspace) {
        return new ReadingPass(
                input, sink, spelling, reads.definition().options().nulls(), workspace);
    }

    /** Checks a repeatable input against the schema, where {@code validate} asks for that. */
    void validate(ReaderChooser.Choice choice, boolean hidesValues) throws IOException {
        FileReference schema = reads.definition().schema();
        if (validator == null || schema == null || choice.format() == Format.NONE) {
            return;
        }
        try {
            if (choice.format() == null) {
                throw new ValueException("it came as Java objects, and only a document's text can be validated");
            }
            validator.validate(
                    choice.input(),
                    choice.format(),
                    reads.definition().options().encoding());
        } catch (ValueException e) {
            throw error(
                    schema.position(), "the input is not valid: " + (hidesValues ? e.reasonWithoutData() : e.reason()));
        }
    }

    /** For an input with sensitive fields. */
    public SourceException withoutQuotedInput(SourceException e) {
        return e.quotesInput()
                ? new SourceException(Masking.withoutQuoted(String.valueOf(e.getMessage()), this::readsName))
                : e;
    }

    SourceException error(Position position, String reason) {
        return new SourceException(new RecordError(position, name, null, reason, 0, 0).toString());
    }
}
