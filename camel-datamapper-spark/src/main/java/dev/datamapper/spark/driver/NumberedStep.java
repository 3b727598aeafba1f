package dev.datamapper.spark.driver;

import dev.datamapper.spark.task.Collector;
import dev.datamapper.spark.task.Piece;
import dev.datamapper.spark.task.StageResult;
import dev.datamapper.spark.task.StageRun;
import dev.datamapper.spark.task.StageSpec;
import dev.datamapper.step.RunningStep;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step that reads the records' positions or lines. It runs in a second pass, once the first has counted them. */
final class NumberedStep implements Collector.Completion {
    private final SpreadBranch spread;
    private final int index;
    private final Gathering gathering;
    private final RunningStep own;

    NumberedStep(SpreadBranch spread, int index, Gathering gathering, RunningStep.Wiring wiring) {
        this.spread = spread;
        this.index = index;
        this.gathering = gathering;
        // The collector finishes the next step.
        this.own = spread.planned(index)
                .step()
                .start(wiring.to((record, origin) -> wiring.next().accept(record, origin)));
    }

    @Override
    public void complete() throws IOException {
        spread.rejectOrder.endPass();
        List<Piece> pieces = gathering.pieces();
        Stage stage = spread.stage(index, List.of(own));
        int first = 0;
        if (!pieces.isEmpty() && stage.awaitsFirstRecord()) {
            mapOnDriver(pieces.get(first++));
        }
        List<Piece> rest = List.copyOf(pieces.subList(first, pieces.size()));
        StageSpec spec = stage.spec(spread.state());
        List<@Nullable StageResult> results = spread.attempt
                .clusterFor(Piece.bytesOf(rest))
                .<Piece, @Nullable StageResult>map(rest, (job, piece) -> StageRun.ofPiece(job, spec, piece));
        for (int task = 0; task < rest.size(); task++) {
            if (!stage.merge(results.get(task))) {
                mapOnDriver(rest.get(task));
            }
        }
        spread.attempt.delete(pieces);
        own.finish();
        RunningStep.Counts counts = own.counts();
        gathering.collector.count(new RunningStep.Counts(
                counts.step(), 0, counts.out(), counts.rejected(), counts.added(), counts.filtered(), counts.merged()));
    }

    private void mapOnDriver(Piece piece) throws IOException {
        try (Piece.Cursor entries = piece.open(spread.attempt.job.storage())) {
            for (Piece.Entry entry = entries.next(); entry != null; entry = entries.next()) {
                own.accept(entry.record(), entry.origin());
            }
        }
    }

    @Override
    public @Nullable Struct blankRecord(@Nullable Struct before) {
        return own.blankRecord(before);
    }
}
