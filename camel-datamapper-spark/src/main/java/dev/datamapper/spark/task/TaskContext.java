package dev.datamapper.spark.task;

import dev.datamapper.context.Progress;
import dev.datamapper.context.RunValues;
import dev.datamapper.expression.RunContext;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedInput;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.RecordError;
import dev.datamapper.run.Distribution;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.ParameterUpdates;
import dev.datamapper.state.PartitionUpdates;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.StepContext;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What the steps of one task share. */
class TaskContext implements StepContext, Closeable {

    /** Ends a task at the record whose error ends the run. */
    static final class FirstError extends RuntimeException {
        FirstError() {
            super(null, null, false, false);
        }
    }

    final CompiledJob job;
    final BranchState branch;
    final RunValues values;
    final SensitivePaths sensitive;
    final PartitionUpdates updates;
    final ValueFile events;
    private final Workspace workspace;

    TaskContext(CompiledJob job, BranchState branch) {
        Plan plan = job.plan();
        this.job = job;
        this.branch = branch;
        this.values = branch.restore(job);
        this.sensitive = SensitivePaths.of(plan.definition().source(), branch.sensitive());
        this.updates = new PartitionUpdates(plan.parameters(), values);
        this.events = new ValueFile(job);
        this.workspace = plan.newWorkspace();
    }

    PlannedInput input() {
        return job.input(branch.input());
    }

    RunningStep.Wiring wiring(PlannedStep step, RecordConsumer next) {
        return Distribution.wiring(step, this, sensitive, next);
    }

    Progress newProgress() {
        return new Progress(job.plan().definition().name());
    }

    @Override
    public final RunContext run() {
        return values;
    }

    @Override
    public final Workspace workspace() {
        return workspace;
    }

    @Override
    public final ParameterUpdates parameters() {
        return updates;
    }

    @Override
    public final boolean keepsRejects() {
        return branch.keepsRejects();
    }

    @Override
    public final void reject(RecordError error, @Nullable Object record) {
        reject(TaskEvent.REJECTED, error, record);
    }

    final void reject(TaskEvent kind, RecordError error, @Nullable Object record) {
        tell(error.change(), kind.rejection(error, record));
        if (!keepsRejects()) {
            throw new FirstError();
        }
    }

    /** @param place the number that the record's origin carries */
    void tell(long place, @Nullable Object[] event) {
        events.add(event);
    }

    @Override
    public void close() throws IOException {
        try (workspace;
                events) {
            values.close();
        }
    }
}
