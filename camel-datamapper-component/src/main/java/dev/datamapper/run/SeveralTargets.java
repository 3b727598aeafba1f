package dev.datamapper.run;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedOutput;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.source.ChainDecorator;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.step.Redaction;
import dev.datamapper.step.StepContext;
import dev.datamapper.target.SharedHeaders;
import dev.datamapper.target.TargetOutput;
import dev.datamapper.target.TargetPlan;
import dev.datamapper.target.Written;
import dev.datamapper.target.WrittenFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code targets} during one run: gives each record to the steps of each, and gathers their files. */
final class SeveralTargets implements TargetOutput {
    private record Branch(TargetPlan plan, RunningChain steps, TargetOutput output) {}

    private final Plan plan;
    private final StepContext context;
    private final List<Branch> branches = new ArrayList<>();
    private final SharedHeaders.Totals headers;
    private final Redaction redaction;
    private final List<RunOutcome.TargetCounts> counts = new ArrayList<>();
    private long received;
    private long rejectedByHeaders;

    /** @param starter starts the output of one target */
    SeveralTargets(
            Plan plan,
            StepContext context,
            SensitivePaths sensitive,
            @Nullable RunDecorator decorator,
            Function<TargetPlan, TargetOutput> starter) {
        this.plan = plan;
        this.context = context;
        this.headers = plan.sharedHeaders().start(context);
        this.redaction = StepRedaction.ofWhole(plan.input().steps().output(), sensitive);

        for (PlannedOutput output : plan.outputs()) {
            TargetOutput end = starter.apply(output.target());
            ChainDecorator own = decorator == null
                    ? null
                    : decorator.ofTarget(Objects.requireNonNull(output.target().nameAmongTargets()));
            branches.add(
                    new Branch(output.target(), new RunningChain(output.steps(), context, sensitive, own, end), end));
        }
    }

    List<RunningChain> chains() {
        return branches.stream().map(Branch::steps).toList();
    }

    /** Once it is complete. */
    List<RunChanges.Ending> endings() {
        return branches.stream()
                .map(branch -> new RunChanges.Ending(
                        branch.steps(),
                        branch.output().records(),
                        branch.output().rejected()))
                .toList();
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        try {
            headers.add(record, origin);
        } catch (ValueException e) {
            if (e.failsRun()) {
                throw new SourceException(error(e, origin).toString());
            }
            rejectedByHeaders++;
            context.reject(error(e, origin), redaction.record(record));
            return;
        }
        received++;
        for (Branch branch : branches) {
            branch.steps().first().accept(record, origin);
        }
    }

    @Override
    public void finish() {
        for (Branch branch : branches) {
            branch.steps().first().finish();
            branch.steps().showColumns(branch.output());
        }
    }

    @Override
    public long records() {
        long records = 0;
        for (Branch branch : branches) {
            records += branch.output().records();
        }
        return records;
    }

    @Override
    public long rejected() {
        return rejectedByHeaders
                + branches.stream()
                        .mapToLong(branch -> branch.output().rejected())
                        .sum();
    }

    /** The copies of records for the targets after the first, each of which may reject its own. */
    long copies() {
        return received * (branches.size() - 1);
    }

    /** Once it is complete. */
    List<RunOutcome.TargetCounts> counts() {
        return counts;
    }

    @Override
    public Written complete(boolean anyRejected) throws IOException {
        List<WrittenFiles> parts = new ArrayList<>();
        for (Branch branch : branches) {
            TargetOutput output = branch.output();
            Written written = output.complete(anyRejected);
            WrittenFiles files = written.files() != null
                    ? written.files()
                    : WrittenFiles.of(branch.plan(), written, output.records(), context.workspace());
            parts.add(files);
            counts.add(new RunOutcome.TargetCounts(
                    Objects.requireNonNull(branch.plan().nameAmongTargets()),
                    received,
                    branch.steps().counts(),
                    output.records(),
                    output.rejected(),
                    files.size()));
        }
        try {
            WrittenFiles all = WrittenFiles.concat(parts);
            all.checkNames(context.workspace());
            return Written.of(all, branches.get(0).plan(), headers.headers());
        } catch (ValueException e) {
            throw new RecordException(error(e, RecordOrigin.NONE));
        }
    }

    @Override
    public void discard() {
        branches.forEach(branch -> branch.output().discard());
    }

    private RecordError error(ValueException cause, RecordOrigin origin) {
        Position position = Objects.requireNonNullElse(
                cause.position(), plan.definition().target().options().position());
        return origin.error(position, RecordError.TARGET, cause.field(), redaction.reason(cause));
    }
}
