package dev.datamapper.source;

import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.compiler.GroupSlots;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.grouping.SingleGroupMemory;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The aggregates of a check such as {@code sum(Entry.Cents) = Cents} on each batch, added up entry by entry as those stream
 * by, so that a batch need not fit in memory. Each entry is offered as a batch of its own.
 */
final class BatchTotals {
    /** The name of the elements that stream. */
    final PathName entries;

    private final GroupAggregator aggregator;
    private final Shape batchOfOne;
    private final FieldAccess access;

    BatchTotals(PathName entries, GroupSlots totals) {
        this.entries = entries;
        this.aggregator = new GroupAggregator(totals);
        this.batchOfOne = new Shape(List.of(
                new FieldName(entries.local(), entries.local(), entries.namespace(), FieldName.Matching.EXACT)));
        this.access = new FieldAccess(entries);
    }

    /** Whether the condition reads the entries only one by one, and only inside aggregates. */
    static boolean suit(Syntax condition, PathName entries, Declarations declarations) {
        return !looksAround(condition, declarations, new HashSet<>())
                && !callsDefinitionOnBatch(condition, declarations)
                && aggregatesAlone(condition, entries, declarations.namespaces());
    }

    /** @param entered the named expressions that were looked into */
    private static boolean looksAround(Syntax syntax, Declarations declarations, Set<String> entered) {
        for (Syntax part : SyntaxParts.all(syntax)) {
            if (part instanceof Syntax.Parent
                    || (part instanceof Syntax.Variable variable && variable.kind() != Syntax.Variable.Kind.DOCUMENT)) {
                return true;
            } else if (part instanceof Syntax.Call call) {
                String name = Functions.normalize(call.name());
                NamedExpression definition = declarations.definitions().get(name);
                if (definition != null && entered.add(name) && looksAround(definition.body(), declarations, entered)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Such a call could read the entries unseen. One inside a path reads only that path's elements. */
    private static boolean callsDefinitionOnBatch(Syntax syntax, Declarations declarations) {
        if (syntax instanceof Syntax.Path path && path.start() == null) {
            return false;
        }
        return (syntax instanceof Syntax.Call call
                        && declarations.definitions().containsKey(Functions.normalize(call.name())))
                || SyntaxParts.of(syntax).stream().anyMatch(part -> callsDefinitionOnBatch(part, declarations));
    }

    private static boolean aggregatesAlone(Syntax syntax, PathName entries, Map<String, String> namespaces) {
        if (syntax instanceof Syntax.Call call
                && Aggregates.find(Functions.normalize(call.name())).isPresent()) {
            return call.arguments().size() == 1
                    && call.arguments().get(0) instanceof Syntax.Path path
                    && path.start() == null
                    && path.segments().stream().noneMatch(PathSegment.Index.class::isInstance)
                    && (path.leadingNames().get(0).resolve(namespaces).equals(entries)
                            || !mayStartAt(path, entries, namespaces));
        }
        return !(syntax instanceof Syntax.Path path && mayStartAt(path, entries, namespaces))
                && SyntaxParts.of(syntax).stream().allMatch(part -> aggregatesAlone(part, entries, namespaces));
    }

    private static boolean mayStartAt(Syntax.Path path, PathName entries, Map<String, String> namespaces) {
        return path.start() == null
                && PathName.fold(path.leadingNames().get(0).resolve(namespaces).local())
                        .equals(PathName.fold(entries.local()));
    }

    Sums start(RunContext run, Workspace workspace) {
        return new Sums(run, new SingleGroupMemory(workspace));
    }

    /** The totals during one run, of one batch after the other. */
    final class Sums {
        private final RunContext run;
        private final SingleGroupMemory memory;
        private @Nullable Object[] state = aggregator.start();

        private Sums(RunContext run, SingleGroupMemory memory) {
            this.run = run;
            this.memory = memory;
        }

        void addEntry(@Nullable Object entry) {
            add(new Struct(batchOfOne, new Object[] {Arrays.asList(new Object[] {entry})}));
        }

        /** Adds what the batch has beside its entries, and gives the scope in which to test it. */
        Scope complete(@Nullable Object batch) {
            Object rest = batch;
            if (batch instanceof Struct fields) {
                // Something else may have had the entries kept, and they must not count twice.
                @Nullable Object[] slots = fields.copySlots(fields.size());
                Arrays.stream(access.slotsIn(fields.shape())).forEach(slot -> slots[slot] = null);
                rest = new Struct(fields.shape(), slots);
            }
            add(rest);
            memory.complete(aggregator, state, run.conversions());
            Scope results = aggregator.results(state, run);
            state = aggregator.start();
            return results;
        }

        private void add(@Nullable Object batch) {
            Scope scope = new Scope(run).atRecord(batch, 1, RecordOrigin.NONE);
            aggregator.add(state, aggregator.contribution(scope), run.conversions(), memory);
        }
    }
}
