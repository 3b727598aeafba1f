package dev.datamapper.source;

import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.RecordError;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a tool stand between the parts of one run. A decorated run reads in sequence, skips no field of a record, and
 * leaves its records readable when it has ended.
 */
public interface RunDecorator extends ChainDecorator {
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

    /** For the steps of an entry of {@code targets}. */
    ChainDecorator ofTarget(String name);

    /** For the steps of an entry of {@code inputs}; null to leave them alone. */
    @Nullable
    ChainDecorator ofInput(String name);

    void rejected(RecordError error, @Nullable Object record);

    /** @param hint gives what the records have instead, to follow a message */
    void missed(SourcePath path, Supplier<String> hint);

    /** Whether the plan's state store is the tool's own. If not, {@code changes} sees no snapshot. */
    boolean ownsState();
}
