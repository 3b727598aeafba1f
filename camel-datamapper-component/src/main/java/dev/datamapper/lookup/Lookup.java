package dev.datamapper.lookup;

import dev.datamapper.context.Progress;
import dev.datamapper.context.Rejects;
import dev.datamapper.context.RunValues;
import dev.datamapper.definition.LookupDefinition;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.CompiledExpression;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.format.Input;
import dev.datamapper.format.NamedFiles;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.source.ControlTotals;
import dev.datamapper.source.InputReading;
import dev.datamapper.source.MissingPathFinder;
import dev.datamapper.source.RepeatableInputs;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.source.UsedPaths;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A compiled lookup. A fixed table is indexed on loading; one that comes with the message, when a run first needs it. */
public final class Lookup implements LookupTable {
    private final LookupDefinition definition;
    private final Supplier<Workspace> workspaces;
    private final ThreadBudget threads;
    private final ZoneId zone;
    private final ExpressionCompiler own;
    private final @Nullable Evaluator from;
    private final Outline rows;
    private final List<Evaluator> key;
    private final PathReads keyReads;

    /** Null where the rows need no reading: they are fixed, or part of the document. */
    private final @Nullable UsedPaths reads;

    private @Nullable SourcePlan source;
    private @Nullable LookupIndex fixed;

    public Lookup(
            LookupDefinition definition,
            ExpressionCompiler compiler,
            Supplier<Workspace> workspaces,
            ThreadBudget threads,
            ZoneId zone) {
        this.definition = definition;
        this.workspaces = workspaces;
        this.threads = threads;
        this.zone = zone;
        ExpressionDependencies dependence = new ExpressionDependencies();
        Syntax path = definition.from();
        CompiledExpression table = path == null
                ? null
                : compiler.watching(dependence, () -> compiler.compile(path, CompileScope.withoutRecord()));
        from = table == null ? null : table.evaluator();
        if (table != null && dependence.readsDocument()) {
            definition.sourceKeys().stream()
                    .filter(option -> !option.value().equals("allowEmpty"))
                    .forEach(option -> compiler.problem(
                            option.position(),
                            option.value() + " has no effect on a lookup from $document, which source has already read"
                                    + (option.value().equals("sheet")
                                            ? ": for another sheet, put the file in a variable and look up from there"
                                            : "")));
            own = compiler;
            reads = null;
            rows = table.outline();
        } else {
            ReadOptions options = definition.source().options();
            own = new ExpressionCompiler(compiler.declarations()
                    .apart(
                            definition.source().firstYear(),
                            options.locale(),
                            options.namespaces(),
                            List.of(),
                            Map.of()));
            reads = definition.values() != null
                    ? null
                    : new UsedPaths(definition.source(), "lookup('" + definition.name() + "')", own);
            rows = reads == null ? Outline.computed() : new Outline.Source(reads.record());
        }
        CompileScope row = reads == null ? CompileScope.ofRecord(rows, List.of()) : reads.frame();
        key = definition.key().stream().map(part -> own.value(part, row)).toList();
        keyReads = row.reads();
    }

    /** Whether its rows are found in {@code $document}. */
    public boolean isPartOfBody() {
        return from != null && reads == null;
    }

    /**
     * To be called once all that the mapping reads of the rows is known.
     *
     * @param hidesValues whether the mapping has sensitive fields, which any row may hold
     * @return the paths that it reads and no row has
     */
    public List<SourcePath> load(boolean hidesValues) {
        Declarations declarations = own.declarations();
        if (reads != null) {
            boolean keyReadsDocument = declarations.document().isRead();
            source = new SourcePlan(
                    RecordError.SOURCE,
                    reads,
                    new ControlTotals(definition.source().checks(), reads, own),
                    List.of(),
                    keyReadsDocument,
                    declarations,
                    workspaces);
        }
        List<SourcePath> missing = new ArrayList<>();
        if (definition.values() != null && declarations.problems().isEmpty()) {
            try (RunValues values =
                    RunValues.withoutMessage(zone, declarations.settings().limits())) {
                fixed = index(definition.values(), values);
            } catch (SourceException e) {
                own.problem(definition.position(), String.valueOf(e.getMessage()));
            }
        } else if (definition.resource() != null) {
            fixed = NamedFiles.use(definition.resource(), declarations.problems(), file -> {
                if (declarations.problems().isEmpty()) {
                    return readFile(NamedFiles.input(file), missing, hidesValues);
                }
                file.open().close();
                return new LookupIndex(definition.name(), 1, false);
            });
        }
        return missing;
    }

    private LookupIndex readFile(Input file, List<SourcePath> missing, boolean hidesValues) throws IOException {
        try {
            return read(file, missing);
        } catch (SourceException | RecordException e) {
            throw !hidesValues
                    ? e
                    : new SourceException(Masking.withoutQuoted(
                            String.valueOf(e.getMessage()),
                            text -> text.equals(definition.name())
                                    || Objects.requireNonNull(source).readsName(text)));
        }
    }

    /** The paths that no row has, in the tables that came with this run's message. */
    public static List<SourcePath> missingInMessage(RunContext run) {
        return run.local(Lookup.class, ArrayList::new);
    }

    public LookupDefinition definition() {
        return definition;
    }

    /** The paths of a row without which it has no key. */
    public Set<SourcePath> keyPaths() {
        return keyReads.reliedOn();
    }

    @Override
    public int keyCount() {
        return Math.max(1, key.size());
    }

    @Override
    public Outline rows() {
        return rows;
    }

    @Override
    public @Nullable Object find(@Nullable Object[] wanted, RunContext run) {
        return (fixed != null ? fixed : run.shared(this, () -> fromMessage(run))).find(wanted, run.conversions());
    }

    private LookupIndex fromMessage(RunContext run) {
        try {
            if (run instanceof RunValues values && isPartOfBody()) {
                values.dependsOnDocument(this);
            } else if (run instanceof RunValues values
                    && definition.from() instanceof Syntax.MessageValue named
                    && values.given(named.header(), named.name()) instanceof Input file
                    && RepeatableInputs.isRepeatable(file)) {
                // Read where it lies, so that only its rows take memory. Its content alone says what it is.
                return read(Input.of(file.content()), missingInMessage(run));
            }
            Object table = Objects.requireNonNull(from).evaluate(new Scope(run));
            if (table == null && !definition.source().allowEmpty()) {
                throw new SourceException(
                        "its table is not there; if that means no rows, set allowEmpty on the lookup");
            }
            if (source == null || table == null) {
                return index(table, run);
            }
            Input input = table instanceof byte[] bytes
                    ? Input.of(bytes)
                    : Values.isText(table) ? Input.of(Values.text(table)) : Input.ofObjects(table);
            return read(input, missingInMessage(run));
        } catch (ValueException | SourceException | RecordException e) {
            Position position = definition.position();
            throw SourceException.atLine(
                    0,
                    position.file() + ":" + position.line() + ": lookup " + Wording.quote(definition.name()) + ": "
                            + e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private LookupIndex index(@Nullable Object table, RunContext run) {
        LookupIndex index = new LookupIndex(definition.name(), keyCount(), definition.many());
        if (key.isEmpty() && table instanceof Struct rowsByKey) {
            rowsByKey.toMap().forEach((name, row) -> {
                Object rowKey = definition.numberKeys().contains(name) ? new BigDecimal(name) : name;
                index.add(new Object[] {rowKey}, row, 0, run.conversions());
            });
            return index;
        }
        Scope scope = new Scope(run);
        long position = 0;
        for (Object row : Values.elements(table)) {
            add(index, scope.atRecord(row, ++position, RecordOrigin.NONE));
        }
        return index;
    }

    private LookupIndex read(Input input, List<SourcePath> missing) throws IOException {
        SourcePlan table = Objects.requireNonNull(source);
        LookupIndex index = new LookupIndex(definition.name(), keyCount(), definition.many());
        try (Workspace workspace = workspaces.get();
                RunValues values = RunValues.withoutMessage(zone, table.limits());
                JobQueue jobs = new JobQueue(threads, workspace.budget())) {
            Scope scope = new Scope(values);
            InputReading run = new InputReading(
                            table,
                            values,
                            workspace,
                            new Rejects(null, workspace),
                            new Progress(definition.name()),
                            jobs,
                            SensitivePaths.NONE)
                    .spelledApart("lookup " + definition.name());
            run.open(input);
            run.read((row, origin) -> add(index, scope.atRecord(row, origin.number(), origin)), false);
            List<SourcePath> ends = MissingPathFinder.ends(run.feed().missingPaths());
            missing.addAll(ends);
            if (Boolean.TRUE.equals(definition.source().strict())
                    && ends.stream().anyMatch(path -> path.usage() == PathUsage.NEEDED)) {
                throw new SourceException("strict is set, and no row has "
                        + Wording.list(ends.stream().map(SourcePath::toString).toList()) + run.hintAtMissingPaths());
            }
        }
        return index;
    }

    private void add(LookupIndex index, Scope row) {
        try {
            @Nullable Object[] parts = new Object[key.size()];
            Arrays.setAll(parts, i -> key.get(i).single(row));
            index.add(parts, row.current(), row.origin().line(), row.conversions());
        } catch (ValueException e) {
            throw SourceException.atLine(row.origin().line(), "the key of row " + row.position() + ": " + e.reason());
        }
    }
}
