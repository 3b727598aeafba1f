package dev.datamapper.plan;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.field.GroupFields;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepTraits;
import dev.datamapper.target.OutputKey;
import dev.datamapper.target.TargetPlan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Refuses a run whose result is wrong because of paths that no record had, rather than merely short of optional fields. */
public final class MissingPathCheck {
    private static final String IF_OPTIONAL =
            "; if it can be absent, say what that means with default or coalesce," + " or set source.strict: false";

    /** What one run found, as far as the check needs it. */
    public interface Findings {
        /** How the absence of a path is told; null when some record had it, or the mapping expects that none may. */
        @Nullable
        String absence(SourcePath path);

        boolean isMissing(SourcePath path);

        /** Whether it is missing from a table, which has all its columns in every row. */
        boolean isMissingColumn(SourcePath path);

        /** A message's ending that suggests what the records have instead. */
        String hint(SourcePath path);

        /** Whether the source is a list of records, rather than one document. */
        boolean isList();

        /** The elements that the filter in {@code source.records} was asked about. */
        long candidates();

        long recordsRead();

        long recordsIn(PlannedStep step);

        long recordsOut(PlannedStep step);

        long recordsWritten();
    }

    private enum Kind {
        TOTAL_OR_KEY("a total or key rests on it"),
        LOOKUP_KEY("it is the key of a lookup"),
        FILTER("so the filter passes nothing"),
        TOTAL_WITHIN_RECORD("a total rests on it"),
        APPENDED_COLUMN("no appended input has that column either"),
        NEIGHBOUR("the fields of one step do not read each other: compute it in a step before, or under define");

        final String consequence;

        Kind(String consequence) {
            this.consequence = consequence;
        }
    }

    /** @param applies whether the run's records came far enough, and in such numbers, that the paths mattered */
    private record Rule(
            Kind kind, String label, Position position, Collection<SourcePath> paths, Predicate<Findings> applies) {}

    private final List<Rule> rules = new ArrayList<>();
    private final SourcePath document;

    /** In one document that is one record, nothing tells an optional field from a misspelt one, until a step makes several. */
    private Predicate<Findings> hasList = Findings::isList;

    /** @param outputs those that take the records of the chain */
    MissingPathCheck(SourcePlan source, StepChain chain, List<PlannedOutput> outputs, List<Lookup> lookups) {
        List<PlannedStep> steps = chain.steps();
        document = source.document();
        addSource(source, lookups, run -> (steps.isEmpty() ? run.recordsWritten() : run.recordsIn(steps.get(0))) > 0);
        steps.forEach(this::addStep);
        Predicate<Findings> afterSharedSteps = hasList;
        for (PlannedOutput output : outputs) {
            hasList = afterSharedSteps;
            output.steps().steps().forEach(this::addStep);
            addTarget(output.target());
        }
    }

    private void addSource(SourcePlan source, List<Lookup> lookups, Predicate<Findings> gaveRecords) {
        for (Lookup lookup : lookups) {
            add(Kind.LOOKUP_KEY, source.name(), lookup.definition().position(), lookup.keyPaths(), gaveRecords);
        }
        Position position = source.reads().position();
        add(
                Kind.FILTER,
                source.name(),
                position,
                source.reads().filterReads().reliedOn(),
                hasList.and(run -> run.candidates() > 0 && run.recordsRead() == 0));
        add(
                Kind.TOTAL_OR_KEY,
                source.name(),
                position,
                ofRecords(source.checks().totalsRead().reliedOn()),
                hasList.and(gaveRecords));
    }

    private void addTarget(TargetPlan target) {
        for (OutputKey key : target.keys()) {
            add(
                    Kind.TOTAL_OR_KEY,
                    target.name(),
                    key.position(),
                    key.reads().reliedOn(),
                    hasList.and(run -> run.recordsWritten() > 0));
        }
        addTotals(target.name(), target.summaries());
    }

    void addTotals(String label, List<GroupFields> summaries) {
        for (GroupFields summary : summaries) {
            for (MadeField field : summary.outline().fields()) {
                add(
                        Kind.TOTAL_OR_KEY,
                        label,
                        field.position(),
                        ofRecords(field.reads().reliedOn()),
                        hasList.and(run -> run.recordsWritten() > 0));
            }
        }
    }

    private void addStep(PlannedStep step) {
        String label = step.definition().label();
        Position position = step.definition().position();
        Set<SourcePath> reliedOn = step.reads().reliedOn();
        Predicate<Findings> reached = run -> run.recordsIn(step) > 0;
        if (step.definition().type().makesFields()) {
            SiblingFieldReads.find(
                    step, (field, path) -> add(Kind.NEIGHBOUR, label, field.position(), List.of(path), reached));
        }
        if (step.traits().records() == StepTraits.Records.EXPANDED) {
            hasList = run -> true;
        }
        Predicate<Findings> gotList = reached.and(hasList);
        switch (step.traits().reliance()) {
            case CONDITION ->
                add(
                        Kind.FILTER,
                        label,
                        position,
                        reliedOn,
                        gotList.and(
                                run -> run.recordsOut(step) == 0 && !step.step().accountsForNoRecords(run::isMissing)));
            case KEYS -> add(Kind.TOTAL_OR_KEY, label, position, reliedOn, gotList);
            case STATE -> add(Kind.TOTAL_OR_KEY, label, position, ofRecords(reliedOn), gotList);
            case NONE -> {}
        }
        for (List<SourcePath> twins : step.reads().neededOfAny()) {
            add(
                    Kind.APPENDED_COLUMN,
                    label,
                    position,
                    twins,
                    run -> twins.stream().allMatch(run::isMissingColumn));
        }
        add(Kind.TOTAL_WITHIN_RECORD, label, position, step.reads().totalled(), gotList);
    }

    /** What stands beside the records, such as the address of a next page, is often meant to be absent. */
    private List<SourcePath> ofRecords(Set<SourcePath> paths) {
        return paths.stream().filter(path -> !path.root().equals(document)).toList();
    }

    private void add(
            Kind kind, String label, Position position, Collection<SourcePath> paths, Predicate<Findings> applies) {
        if (!paths.isEmpty()) {
            rules.add(new Rule(kind, label, position, paths, applies));
        }
    }

    public void verify(Findings run) {
        for (Rule rule : rules) {
            for (SourcePath path : rule.applies.test(run) ? rule.paths : List.<SourcePath>of()) {
                String absence = run.absence(path);
                if (absence != null) {
                    String reason = absence
                            + (rule.kind == Kind.FILTER ? ", " : ", and ")
                            + rule.kind.consequence
                            + (rule.kind == Kind.NEIGHBOUR ? "" : run.hint(path) + IF_OPTIONAL);
                    throw new SourceException(
                            new RecordError(rule.position, rule.label, null, reason, 0, 0).toString());
                }
            }
        }
    }
}
