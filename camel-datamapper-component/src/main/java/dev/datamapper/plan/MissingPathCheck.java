package dev.datamapper.plan;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.field.GroupFields;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.source.ControlTotals;
import dev.datamapper.source.UsedPaths;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.Step;
import dev.datamapper.step.StepTraits;
import dev.datamapper.target.TargetPlan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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

        /** A message's ending that suggests what the records have instead. */
        String hint(SourcePath path);

        /** Whether the source is a list of records, rather than one document. */
        boolean isList();

        /** @param step from 0; -1 for the filter in {@code source.records}, and past the last for the target */
        long recordsIn(int step);

        long recordsOut(int step);
    }

    private enum Kind {
        TOTAL_OR_KEY("a total or key rests on it"),
        LOOKUP_KEY("it is the key of a lookup"),
        FILTER("so the filter passes nothing"),
        TOTAL_WITHIN_RECORD("a total rests on it"),
        NEIGHBOUR("the fields of one step do not read each other: compute it in a step before, or under define");

        final String consequence;

        Kind(String consequence) {
            this.consequence = consequence;
        }
    }

    /**
     * @param afterFlatten whether even one document has become a list of records by then
     * @param selecting the step whose condition reads the paths, if any
     */
    private record Rule(
            Kind kind,
            int step,
            String label,
            Position position,
            boolean afterFlatten,
            Collection<SourcePath> paths,
            @Nullable Step selecting) {}

    private final List<Rule> rules = new ArrayList<>();
    private boolean flattened;

    MissingPathCheck(
            UsedPaths source,
            ControlTotals checks,
            List<PlannedStep> steps,
            TargetPlan target,
            SourcePath document,
            List<Lookup> lookups) {
        for (Lookup lookup : lookups) {
            add(Kind.LOOKUP_KEY, 0, RecordError.SOURCE, lookup.definition().position(), lookup.keyPaths());
        }
        add(Kind.FILTER, -1, RecordError.SOURCE, source.position(), source.filterReads.reliedOn());
        add(
                Kind.TOTAL_OR_KEY,
                0,
                RecordError.SOURCE,
                source.position(),
                ofRecords(checks.totalsRead.reliedOn(), document));
        for (int i = 0; i < steps.size(); i++) {
            addStep(i, steps.get(i), document);
        }
        for (GroupFields summary : target.summaries) {
            for (MadeField field : summary.outline().fields()) {
                add(
                        Kind.TOTAL_OR_KEY,
                        steps.size(),
                        RecordError.TARGET,
                        field.position(),
                        ofRecords(field.reads().reliedOn(), document));
            }
        }
    }

    private void addStep(int index, PlannedStep step, SourcePath document) {

        String label = step.definition().label();
        Position position = step.definition().position();
        Set<SourcePath> reliedOn = step.reads().reliedOn();
        if (step.definition().type().makesFields()) {
            NeighbourReads.find(
                    step, (field, path) -> add(Kind.NEIGHBOUR, index, label, field.position(), List.of(path)));
        }
        flattened |= step.traits().records() == StepTraits.Records.EXPANDED;
        switch (step.traits().reliance()) {
            case CONDITION ->
                rules.add(new Rule(Kind.FILTER, index, label, position, flattened, reliedOn, step.step()));
            case KEYS -> add(Kind.TOTAL_OR_KEY, index, label, position, reliedOn);
            case STATE -> add(Kind.TOTAL_OR_KEY, index, label, position, ofRecords(reliedOn, document));
            case NONE -> {}
        }
        add(Kind.TOTAL_WITHIN_RECORD, index, label, position, step.reads().totalled());
    }

    /** What stands beside the records, such as the address of a next page, is often meant to be absent. */
    private static List<SourcePath> ofRecords(Set<SourcePath> paths, SourcePath document) {
        return paths.stream().filter(path -> !path.root().equals(document)).toList();
    }

    private void add(Kind kind, int step, String label, Position position, Collection<SourcePath> paths) {
        if (!paths.isEmpty()) {
            rules.add(new Rule(kind, step, label, position, flattened, paths, null));
        }
    }

    public void verify(Findings run) {
        for (Rule rule : rules) {
            for (SourcePath path : applies(rule, run) ? rule.paths : List.<SourcePath>of()) {
                String absence = run.absence(path);
                if (absence != null && !(rule.kind == Kind.TOTAL_WITHIN_RECORD && isAbsentList(path, run))) {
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

    private static boolean applies(Rule rule, Findings run) {
        return run.recordsIn(rule.step) > 0
                && (rule.kind == Kind.NEIGHBOUR || rule.kind == Kind.LOOKUP_KEY || rule.afterFlatten || run.isList())
                && (rule.kind != Kind.FILTER || run.recordsOut(rule.step) == 0)
                && (rule.selecting == null || !rule.selecting.accountsForNoRecords(run::isMissing));
    }

    /** XML has no other way to write an empty list than to leave it out. */
    private static boolean isAbsentList(SourcePath path, Findings run) {
        SourcePath container = Objects.requireNonNull(path.parent());
        return container.parent() == null || run.isMissing(container);
    }
}
