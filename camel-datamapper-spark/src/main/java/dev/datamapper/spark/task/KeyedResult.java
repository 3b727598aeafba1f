package dev.datamapper.spark.task;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a step made of the records of some keys.
 *
 * @param counts out, rejected, added, filtered and merged
 * @param changes for a {@code changes} step: added, changed, removed, unchanged and not removed
 * @param events a {@link ValueFile} whose entries are a phase, a place and an {@link TaskEvent}
 * @param inDoubt whether partial totals could not stand for their records
 */
public record KeyedResult(
        List<Learned> learned,
        List<Long> counts,
        List<Long> changes,
        long ignoredRows,
        boolean anyRowMatched,
        boolean anyRecordMissed,
        List<Piece> pieces,
        @Nullable String events,
        boolean inDoubt)
        implements Serializable {}
