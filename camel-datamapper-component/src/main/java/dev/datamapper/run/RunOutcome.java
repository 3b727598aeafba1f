package dev.datamapper.run;

import dev.datamapper.format.LeftOut;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.PendingSave;
import dev.datamapper.step.ChangeContext;
import dev.datamapper.step.RunningStep;
import dev.datamapper.target.Written;
import dev.datamapper.target.WrittenFile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a run gave.
 *
 * @param rejects as a JSON list; null when there are none
 * @param parameters the new values of those that changed
 */
public record RunOutcome(
        Written written,
        @Nullable Spool rejects,
        Counts counts,
        List<String> missingPaths,
        Map<String, Object> parameters,
        long bytesSpilled,

        EarlierResult forNextMapping,
        @Nullable PendingSave pendingSave) {
    /** What became of the records. */
    public record Counts(
            long read,
            long written,
            long rejected,
            long rejectedBySource,
            long rejectedByTarget,
            Map<LeftOut, Long> rowsLeftOut,
            List<RunningStep.Counts> steps,
            List<InputCounts> inputs,
            List<TargetCounts> targets,
            List<ChangeContext.Counts> changes) {}

    /** What became of the records that an entry of {@code targets} got. */
    public record TargetCounts(
            String name, long received, List<RunningStep.Counts> steps, long written, long rejected, long files) {}

    /** What became of the records of a named input. */
    public record InputCounts(
            String name,
            long read,
            long rejectedBySource,
            Map<LeftOut, Long> rowsLeftOut,
            List<RunningStep.Counts> steps,
            long given,
            long rejectedLater,
            long ignored) {}

    public EarlierResult forNextMapping(WrittenFile file) {
        return new EarlierResult(forNextMapping.fields().of(file.target()), file.layout(), forNextMapping.history());
    }

    /** Keeps its spools when the run's workspace closes. */
    void takeOver(Workspace workspace) {
        written.takeOver(workspace);
        if (rejects != null) {
            workspace.handOver(rejects);
        }
    }

    public void letExpire(boolean evenUnread) {
        written.letExpire(evenUnread);
        if (rejects != null) {
            rejects.letExpire(evenUnread);
        }
    }

    /** Frees its temporary files. */
    public void close() {
        if (pendingSave != null) {
            pendingSave.resultClosed();
        }
        written.close();
        if (rejects != null) {
            rejects.close();
        }
    }
}
