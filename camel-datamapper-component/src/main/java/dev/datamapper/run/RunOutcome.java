package dev.datamapper.run;

import dev.datamapper.format.LeftOut;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.PendingSave;
import dev.datamapper.step.RunningStep;
import dev.datamapper.target.RecordOutput;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run gave.
 *
 * @param rejects as a JSON list; null when there are none
 * @param parameters the new values of those that changed
 */
public record RunOutcome(
        RecordOutput.Written written,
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
            List<InputCounts> inputs) {}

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

    /** Keeps its spools when the run's workspace closes. */
    void takeOver(Workspace workspace) {
        if (written.bytes() != null) {
            workspace.handOver(written.bytes());
        }
        if (written.spooledRecords() != null) {
            workspace.handOver(written.spooledRecords());
        }
        if (rejects != null) {
            workspace.handOver(rejects);
        }
        if (lost() != null) {
            workspace.handOver(lost());
        }
    }

    public void letExpire(boolean evenUnread) {
        Stream.of(written.bytes(), rejects).filter(Objects::nonNull).forEach(spool -> spool.letExpire(evenUnread));
        Stream.of(written.spooledRecords(), lost())
                .filter(Objects::nonNull)
                .forEach(spool -> spool.letExpire(evenUnread));
    }

    /** Frees its temporary files. */
    public void close() {
        if (written.bytes() != null) {
            written.bytes().close();
        }
        if (written.spooledRecords() != null) {
            written.spooledRecords().close();
        }
        if (rejects != null) {
            rejects.close();
        }
        if (lost() != null) {
            lost().close();
        }
    }

    private @Nullable ValueSpool lost() {
        return written.layout() == null ? null : written.layout().lost();
    }
}
