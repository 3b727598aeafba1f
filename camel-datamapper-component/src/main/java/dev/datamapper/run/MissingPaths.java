package dev.datamapper.run;

import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.handover.FieldKnowledge;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.plan.MissingPathCheck;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedInput;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.source.InputReading;
import dev.datamapper.source.MissingPathFinder;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepDefinition;
import dev.datamapper.step.StepTraits;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The paths that no record of one run had: which of them are reported, and which fail the run. */
final class MissingPaths implements MissingPathCheck.Findings {
    private final PlannedInput input;
    private final SourceDefinition definition;
    private final InputReading source;
    private final RunningChain steps;
    private final long written;
    private final @Nullable FieldKnowledge fields;
    private final Set<SourcePath> missing;
    private final List<SourcePath> missingInLookups;
    private final List<MissingPaths> ofOtherInputs;

    /**
     * @param written how many records left the steps
     * @param fields null for a named input
     * @param ofOtherInputs those of the inputs that were read so far
     */
    MissingPaths(
            Plan plan,
            PlannedInput input,
            InputReading source,
            RunningChain steps,
            long written,
            @Nullable FieldKnowledge fields,
            RunContext run,
            List<MissingPaths> ofOtherInputs) {
        this.input = input;
        this.definition = input.source().reads().definition();
        this.ofOtherInputs = ofOtherInputs;
        this.source = source;
        this.steps = steps;
        this.written = written;
        this.fields = fields;
        this.missing = source.feed().missingPaths();
        if (fields != null) {
            missing.removeIf(fields::wasKnownEarlier);
        }
        this.missingInLookups = plan.definition().lookups().isEmpty()
                ? List.of()
                : Stream.concat(plan.missingInLookups().stream(), Lookup.missingInMessage(run).stream())
                        .toList();
    }

    /** Fails the run if they show that the input is not what the mapping was written for. */
    void verify() {
        Boolean strict = definition.strict();
        if (!missing.isEmpty() && !Boolean.FALSE.equals(strict)) {
            verifySensitiveNames();
            verifyEarlierColumns();
            verifyFirstMap();
        }
        if (!missing.isEmpty() && Boolean.TRUE.equals(strict)) {
            verifyAll();
        }
        boolean anyAbsent = !missing.isEmpty()
                || !missingInLookups.isEmpty()
                || (fields != null && fields.hasAbsent())
                || !ofOtherInputs.isEmpty();
        if (anyAbsent && !Boolean.FALSE.equals(strict) && !source.stoppedEarly()) {
            input.missingPathCheck().verify(this);
        }
    }

    List<String> forReport() {
        return missing.isEmpty() && missingInLookups.isEmpty() && ofOtherInputs.isEmpty()
                ? List.of()
                : Stream.of(
                                names(MissingPathFinder.ends(missing)).stream(),
                                names(missingInLookups).stream(),
                                ofOtherInputs.stream().flatMap(other -> other.forReport().stream()))
                        .flatMap(names -> names)
                        .distinct()
                        .toList();
    }

    /** The paths of the report. */
    void showTo(RunDecorator decorator) {
        MissingPathFinder.ends(missing).forEach(path -> decorator.missed(path, () -> hint(path)));
        missingInLookups.forEach(path -> decorator.missed(path, () -> ""));
        ofOtherInputs.forEach(other -> other.showTo(decorator));
    }

    /** Those whose absence the mapping does not expect. */
    Set<SourcePath> unexpected() {
        if ((missing.isEmpty() && missingInLookups.isEmpty()) || Boolean.FALSE.equals(definition.strict())) {
            return Set.of();
        }
        return Stream.concat(missing.stream(), missingInLookups.stream())
                .filter(path -> !input.source().declares(path))
                .collect(Collectors.toSet());
    }

    /** A sensitive field may be absent, but one that is misspelt hides nothing. */
    private void verifySensitiveNames() {
        for (SourceDefinition.RecordPath sensitive : definition.sensitive()) {
            for (SourcePath path : missing) {
                String hint = path.names().equals(sensitive.names()) ? hint(path) : "";
                boolean isAttribute =
                        hint.equalsIgnoreCase(Wording.DID_YOU_MEAN + Wording.quote("@" + path.name()) + "?");
                if (hint.startsWith(Wording.DID_YOU_MEAN) && !isAttribute) {
                    throw new SourceException(sensitive.position() + ": no record has the sensitive field " + path
                            + hint + " If it can be absent, set source.strict: false");
                }
            }
        }
    }

    /** A table has all its columns in every row, also after it has passed another mapping. */
    private void verifyEarlierColumns() {
        for (SourcePath path : missing) {
            if (path.usage() == PathUsage.NEEDED && fields != null && fields.isEarlierColumn(path)) {
                throw new SourceException(path.position() + ": there is no column " + Wording.quote(path.toString())
                        + " in the table that an earlier mapping read" + source.hintAt(path)
                        + "; if it can be absent, give the field a default");
            }
        }
    }

    private void verifyFirstMap() {
        verifyFirstMap(input.steps());
        steps.branches().forEach(branch -> verifyFirstMap(input.steps().then(branch)));
    }

    private void verifyFirstMap(StepChain chain) {
        for (PlannedStep planned : chain.steps()) {
            StepDefinition step = planned.definition();
            if (step.type().traits().fields() == StepTraits.Fields.REPLACED) {
                Set<SourcePath> read = planned.reads().soleSources();
                boolean matters = !step.type().traits().combinesRecords()
                        || (!isList() && !Collections.disjoint(planned.reads().reliedOn(), unexpected()));
                if (matters && recordsIn(planned) > 0 && !read.isEmpty() && missing.containsAll(read)) {
                    String reason = "no record has any of the paths that it reads (" + Wording.list(names(read)) + ")"
                            + source.hintAtMissingPaths();
                    throw new SourceException(
                            new RecordError(step.position(), step.label(), null, reason, 0, 0).toString());
                }
                return;
            }
        }
    }

    private void verifyAll() {
        List<SourcePath> needed = MissingPathFinder.ends(missing).stream()
                .filter(path -> path.usage() == PathUsage.NEEDED)
                .toList();
        if (!needed.isEmpty() && source.feed().records() > 0) {
            throw new SourceException(needed.get(0).position() + ": source.strict is set, and no record has "
                    + Wording.list(names(needed)) + source.hintAtMissingPaths());
        }
    }

    private static List<String> names(Collection<SourcePath> paths) {
        return paths.stream().map(SourcePath::toString).distinct().toList();
    }

    @Override
    public @Nullable String absence(SourcePath path) {
        MissingPaths other = inputThatLacks(path);
        if (other != null) {
            return Boolean.FALSE.equals(other.definition.strict()) ? null : other.absence(path);
        }
        if (isMissing(path)) {
            return input.source().declares(path)
                    ? null
                    : (missing.contains(path) ? "no record has " : "no row has ") + path;
        }
        SourcePath earlier = fields == null ? null : fields.absentBehind(path);
        return earlier == null
                ? null
                : "an earlier mapping made " + path + " from " + earlier + ", which none of its records had";
    }

    @Override
    public boolean isMissing(SourcePath path) {
        return missing.contains(path) || missingInLookups.contains(path) || inputThatLacks(path) != null;
    }

    @Override
    public boolean isMissingColumn(SourcePath path) {
        MissingPaths other = inputThatLacks(path);
        return other != null ? other.isMissingColumn(path) : missing.contains(path) && source.isTable();
    }

    private @Nullable MissingPaths inputThatLacks(SourcePath path) {
        return ofOtherInputs.stream()
                .filter(other -> other.missing.contains(path))
                .findFirst()
                .orElse(null);
    }

    @Override
    public String hint(SourcePath path) {
        MissingPaths other = inputThatLacks(path);
        if (other != null) {
            return other.hint(path);
        }
        SourcePath first = path;
        while (first.parent() != null && missing.contains(first.parent())) {
            first = first.parent();
        }
        return missing.contains(first) ? source.hintAt(first) : "";
    }

    @Override
    public boolean isList() {
        return !source.isWholeDocument();
    }

    @Override
    public long candidates() {
        return source.feed().candidates();
    }

    @Override
    public long recordsRead() {
        return source.feed().records();
    }

    @Override
    public long recordsIn(PlannedStep step) {
        return steps.countsOf(step).in();
    }

    @Override
    public long recordsOut(PlannedStep step) {
        return steps.countsOf(step).out();
    }

    @Override
    public long recordsWritten() {
        return written;
    }
}
