package dev.datamapper.spark.task;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a task made of its records.
 *
 * @param steps the partial result of each step, and last that of the {@link Collector}, if there is one
 * @param updates the calls on parameters
 * @param source what the reading has shown, where the task read a file
 * @param events a {@link ValueFile} of {@link TaskEvent}s
 */
public record StageResult(
        Learned learned,
        Packed steps,
        Packed updates,
        Packed source,
        List<Piece> pieces,
        @Nullable String events,
        @Nullable OutputPart output)
        implements Serializable {

    /** @param totals those of the header, the trailer and the message's headers; null when there are none */
    public record OutputPart(
            String file, long records, @Nullable Packed totals) implements Serializable {}
}
