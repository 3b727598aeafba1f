package dev.datamapper.spark.driver;

import dev.datamapper.expression.OriginOffset;
import dev.datamapper.spark.task.Collector;
import dev.datamapper.spark.task.Piece;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces that the driver's own collector and those of tasks have written, in the order of their records. */
final class Gathering {
    final Collector collector;
    private final List<Piece> pieces = new ArrayList<>();

    Gathering(Collector collector) {
        this.collector = collector;
    }

    /** Comes before the task's counts are merged. */
    void add(List<Piece> ofTask, @Nullable OriginOffset offset) {
        pieces.addAll(collector.cut());
        long positions = collector.counts().in();
        ofTask.forEach(piece -> pieces.add(piece.behind(positions, offset)));
    }

    /** Once all records have come. */
    List<Piece> pieces() {
        pieces.addAll(collector.cut());
        return pieces;
    }
}
