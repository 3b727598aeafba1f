package dev.datamapper.expression;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.MatchKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression that gives the same for every record, but would cost a scan of a list each time. In a list of bodies, one
 * that reads {@code $document} is constant only within each part.
 */
public final class RunConstant implements Evaluator {

    private static final Object ALL_PARTS = new Object();

    /** What it gave for the document that was asked about last. */
    private static final class Latest {
        @Nullable
        Object document;

        @Nullable
        Evaluator outcome;
    }

    private final Evaluator expression;
    private final boolean readsDocument;

    public RunConstant(Evaluator expression, boolean readsDocument) {
        this.expression = expression;
        this.readsDocument = readsDocument;
    }

    /** For a path from {@code $document} that stands beside aggregates, and is therefore not kept. */
    public static Evaluator besideTotals(Evaluator path) {
        return scope -> isOfAllParts(scope) ? ofAllParts(path, scope.run()) : path.evaluate(scope);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing documents would cost what is to be saved.
    public @Nullable Object evaluate(Scope scope) {
        Latest latest = scope.run().local(this, Latest::new);
        Object document = !readsDocument
                ? null
                : isOfAllParts(scope) ? ALL_PARTS : scope.run().documentOf(scope.origin());
        if (latest.outcome == null || latest.document != document) {
            try {
                latest.outcome = new Constant(
                        document == ALL_PARTS ? ofAllParts(expression, scope.run()) : expression.evaluate(scope));
            } catch (ValueException e) {
                // A failure is kept too, or each record that is rejected for it would repeat the scan.
                latest.outcome = Operators.failing(e);
            }
            latest.document = document;
        }
        return latest.outcome.evaluate(scope);
    }

    private static boolean isOfAllParts(Scope scope) {
        return scope.origin().source() == null && !scope.run().finishedParts().isEmpty();
    }

    /** A value that belongs to no single part is right only if they all agree on it. */
    private static @Nullable Object ofAllParts(Evaluator expression, RunContext run) {
        List<RecordOrigin> parts = run.finishedParts();
        Object first = expression.evaluate(new Scope(run).atRecord(null, 0, parts.get(0)));
        for (int i = 1; i < parts.size(); i++) {
            if (!MatchKey.match(first, expression.evaluate(new Scope(run).atRecord(null, 0, parts.get(i))))) {
                throw ValueException.ofSource(
                        "what it reads of $document differs between parts 1 and " + (i + 1)
                                + " of the body: copy it into a field in an earlier step, and pick one with an aggregate such as last");
            }
        }
        return first;
    }
}
