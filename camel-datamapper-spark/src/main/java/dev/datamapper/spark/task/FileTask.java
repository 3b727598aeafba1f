package dev.datamapper.spark.task;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.source.InputReading;
import dev.datamapper.spark.storage.StoredFile;
import dev.datamapper.spill.Workspace;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Reads one whole file of a feed, in any format, and verifies its control totals.
 *
 * @param part its place among the files, from 1
 */
public record FileTask(StoredFile file, int part) implements Serializable {

    /** Null where the driver must read the file itself. */
    public @Nullable StageResult run(CompiledJob job, StageSpec spec) {
        return StageRun.attempt(job, spec, stage -> {
            TaskContext context = stage.context;
            InputHeadings headings = context.values.sourceFile();
            headings.startSource(new RecordSource(spec.branch().input(), part, file.name()));
            InputReading reading = open(context, file);
            reading.read(stage.first(), context.keepsRejects());
            return Packed.of(reading.feed().wholePart(), headings.tables());
        });
    }

    static InputReading open(TaskContext context, StoredFile file) throws IOException {
        Workspace workspace = context.workspace();
        InputReading reading = new InputReading(
                context.input().source(),
                context.values,
                workspace,
                context::reject,
                context.newProgress(),
                new JobQueue(ThreadBudget.NONE, workspace.budget()),
                context.sensitive);
        String name = context.branch.input();
        if (name != null) {
            reading.spelledApart(RecordError.INPUTS + name);
        }
        reading.open(context.job.storage().input(file));
        return reading;
    }
}
