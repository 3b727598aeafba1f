package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.Progress;
import dev.datamapper.context.Rejects;
import dev.datamapper.context.RunValues;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedQuery;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.source.InputReading;
import dev.datamapper.source.MissingPathFinder;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.spill.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Evaluates one expression over an input that is taken as one document, of which only the paths named are built. */
public final class QueryRun {
    private final Plan plan;
    private final Evaluator evaluator;
    private final Position position;
    private final String label;
    private final Selection selection;
    private final List<SourcePath> totalled;
    private final boolean readsInput;

    /** @param label what errors call the expression */
    public QueryRun(PlannedQuery query, String label) {
        this.plan = query.plan();
        this.evaluator = query.evaluator();
        this.position = query.syntax().position();
        this.label = label;
        SourcePlan source = plan.input().source();
        this.selection = source.selectAsDocument();
        this.totalled = query.neededForTotals();
        this.readsInput = source.reads().record().isRead()
                || source.document().isRead()
                || SyntaxParts.all(query.syntax()).stream().anyMatch(QueryRun::readsHeading);
    }

    private static boolean readsHeading(Syntax syntax) {
        return syntax instanceof Syntax.Variable
                || (syntax instanceof Syntax.Call call
                        && Set.of("title", "cell").contains(Functions.normalize(call.name())));
    }

    public boolean readsInput() {
        return readsInput;
    }

    /**
     * @param use evaluates the expression in the scope of the document
     * @param whenMissing is told of the paths that the document lacks, if any
     */
    public <T extends @Nullable Object> T execute(
            RunRequest request, BiFunction<Evaluator, Scope, T> use, Consumer<Set<SourcePath>> whenMissing)
            throws IOException {
        EarlierResult earlier = request.earlier();
        RunHandover handover = new RunHandover(plan, request, null);
        boolean hidesValues = !handover.sensitive().isEmpty();
        try (Workspace workspace = plan.newWorkspace();
                RunValues values = new RunValues(
                        plan.newConversions(),
                        new InputHeadings(request.input().fileName(), earlier != null && earlier.hidesOrigins()),
                        request.headers(),
                        request.variables())) {
            Object document = readsInput ? read(request, handover, values, workspace, whenMissing) : null;
            return use.apply(evaluator, new Scope(values).atRecord(document, 1, new RecordOrigin(1, 0, List.of())));
        } catch (ValueException e) {
            RecordError error =
                    new RecordError(position, label, null, hidesValues ? e.reasonWithoutData() : e.reason(), 0, 0);
            throw e.failsRun() ? new SourceException(error.toString()) : new RecordException(error);
        } catch (SourceException e) {
            throw hidesValues ? plan.input().source().withoutQuotedInput(e) : e;
        }
    }

    private @Nullable Object read(
            RunRequest request,
            RunHandover handover,
            RunValues values,
            Workspace workspace,
            Consumer<Set<SourcePath>> whenMissing)
            throws IOException {
        InputReading source = new InputReading(
                plan.input().source(),
                values,
                workspace,
                new Rejects(null, workspace),
                new Progress(label),
                new JobQueue(ThreadBudget.NONE, workspace.budget()),
                handover.sensitive());
        handover.prepare(source);
        source.open(request.input());
        if (request.earlier() != null || request.input().content() instanceof Input.Objects) {
            handover.passOnSpellings(
                    handover.fields(source, Set.of(), new DroppedRecords(plan, source)), values.conversions());
        }
        Object document = source.readAsDocument(selection);
        Boolean strict = plan.definition().source().strict();
        Set<SourcePath> missing =
                Boolean.FALSE.equals(strict) ? Set.of() : source.feed().missingPaths();
        if (!missing.isEmpty()) {
            if (strict != null) {
                throw ValueException.ofSource("source.strict is set, and the document has no "
                        + MissingPathFinder.ends(missing).get(0));
            } else if (document instanceof List<?> records && !records.isEmpty()) {
                refuseTotalsOf(missing);
            }
            whenMissing.accept(missing);
        }
        return document;
    }

    /** As in a mapping: where none of a list's records has a field, it was more likely renamed than left out. */
    private void refuseTotalsOf(Set<SourcePath> missing) {
        for (SourcePath path : totalled) {
            if (missing.contains(path)) {
                throw ValueException.ofSource("no record has " + path + ", and a total rests on it; if it can be"
                        + " absent, say what that means with coalesce, or set source.strict: false");
            }
        }
    }
}
