package dev.datamapper.source;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.grouping.SingleGroupMemory;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The checks during one run. */
final class ControlTotalsCheck {
    private final SourcePlan source;
    private final ControlTotals checks;
    private final RunContext run;
    private final SensitivePaths sensitive;
    private final Workspace workspace;
    private final SingleGroupMemory memory;
    private GroupMemory adding;
    private final @Nullable Object[] totals;
    private final long[] elementsByStream;

    /** The totals so far of the elements that are being read. */
    private final Map<BatchTotals, BatchTotals.Sums> running = new HashMap<>();

    ControlTotalsCheck(SourcePlan source, RunContext run, Workspace workspace, SensitivePaths sensitive) {
        this.sensitive = sensitive;
        this.workspace = workspace;
        this.memory = new SingleGroupMemory(workspace);
        this.adding = memory;
        this.source = source;
        this.checks = source.checks();
        this.run = run;
        this.totals = checks.aggregator.start();
        this.elementsByStream = new long[source.checksByStream.size()];
    }

    /** For the records of a partition, whose totals are only {@linkplain #partial passed on}. */
    void forPartition(GroupMemory ofPartition) {
        adding = ofPartition;
    }

    void addRecord(Scope record) {
        if (totals.length == 0) {
            return;
        }
        try {
            checks.aggregator.add(totals, checks.aggregator.contribution(record), record.conversions(), adding);
        } catch (ValueException e) {
            throw notAddedUp(e, record.origin());
        }
    }

    Object partial() {
        return checks.aggregator.partial(totals, new Scope(run));
    }

    void checkPartial(Object[] partial, Conversions trial) {
        checks.aggregator.checkPartial(totals, partial, trial);
    }

    void merge(Object[] partial) {
        try {
            checks.aggregator.add(totals, partial, run.conversions(), adding);
        } catch (ValueException tooLarge) {
            throw notAddedUp(tooLarge, RecordOrigin.NONE);
        }
    }

    void checkElement(int stream, @Nullable Object element, long line) {
        long position = ++elementsByStream[stream];
        if (stream > 0 && stream <= source.reads().recordPath().size()) {
            source.checksByStream.get(stream - 1).forEach(check -> addEntry(check, element, line));
        }
        for (ControlTotals.OfEach check : source.checksByStream.get(stream)) {
            String subject = " for " + check.element() + " " + position + (line > 0 ? " (line " + line + ")" : "");
            try {
                Scope scope = scopeFor(check.running(), element).atRecord(element, position, RecordOrigin.NONE);
                if (check.filter() == null || Operators.holds(check.filter(), scope)) {
                    check.tests().forEach(test -> test.verify(scope, subject, sensitive));
                }
            } catch (ValueException e) {
                throw source.error(check.path().position(), "the check fails" + subject + ": " + reason(e));
            }
        }
    }

    private void addEntry(ControlTotals.OfEach check, @Nullable Object entry, long line) {
        BatchTotals sums = check.running();
        try {
            if (sums != null) {
                sumsOf(sums).addEntry(entry);
            }
        } catch (ValueException e) {
            throw source.error(
                    check.path().position(),
                    "the check of " + check.element() + " fails: " + reason(e)
                            + (line > 0 ? " (line " + line + ")" : ""));
        }
    }

    private Scope scopeFor(@Nullable BatchTotals sums, @Nullable Object element) {
        return sums == null ? new Scope(run) : sumsOf(sums).complete(element);
    }

    private BatchTotals.Sums sumsOf(BatchTotals check) {
        return running.computeIfAbsent(check, unused -> check.start(run, workspace));
    }

    void finish(long records) {
        for (int stream = 0; stream < elementsByStream.length; stream++) {
            List<ControlTotals.OfEach> waiting = source.checksByStream.get(stream);
            if (records > 0 && elementsByStream[stream] == 0 && !waiting.isEmpty()) {
                throw source.error(
                        waiting.get(0).path().position(),
                        "there are records, but no " + waiting.get(0).element() + " to check");
            }
        }
        if (!checks.ofAll.isEmpty()) {
            try {
                memory.complete(checks.aggregator, totals, run.conversions());
                Scope scope = checks.aggregator.results(totals, run);
                checks.ofAll.forEach(test -> test.verify(scope, "", sensitive));
            } catch (ValueException e) {
                throw notAddedUp(e, RecordOrigin.NONE);
            }
        }
    }

    private String reason(ValueException cause) {
        return sensitive.isEmpty() ? cause.reason() : cause.reasonWithoutData();
    }

    private SourceException notAddedUp(ValueException cause, RecordOrigin origin) {
        return new SourceException(new RecordError(
                        checks.ofAll.get(0).position(),
                        source.name(),
                        null,
                        "the checks cannot add up their totals: " + reason(cause),
                        origin.number(),
                        origin.line())
                .toString());
    }
}
