package dev.datamapper.source;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.step.RecordConsumer;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lets a tool stand between the parts of one run. A decorated run reads in sequence, skips no field of a record, and
 * leaves its records readable when it has ended.
 */
public interface RunDecorator {
    /** Reads the whole input into a sink, and gives the document. */
    @FunctionalInterface
    interface FirstPass {
        @Nullable
        Object read(ElementSink sink) throws IOException;
    }

    /** What a first pass is to select; null for no such pass. */
    @Nullable
    Selection selectFirstPass(SourcePlan source);

    /** Makes the first pass, or does as it would. */
    @Nullable
    Object readFirstPass(SourcePlan source, FirstPass pass, ElementSink parents) throws IOException;

    /** Stands before the feed. It may throw {@link StopReading}: the checks on the whole input are then left out. */
    ElementSink beforeFeed(SourcePlan source, RecordFeed feed);

    /**
     * @param step 0 for the source, then the steps from 1
     * @param redaction hides the sensitive values of a record at that place
     */
    RecordConsumer afterStep(int step, RecordConsumer next, UnaryOperator<@Nullable Object> redaction);
}
