package dev.datamapper.source;

import dev.datamapper.step.RecordConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lets a tool stand between the steps of one chain. */
@FunctionalInterface
public interface ChainDecorator {
    /**
     * @param step 0 for the records that enter the chain, then its steps from 1
     * @param redaction hides the sensitive values of a record at that place
     */
    RecordConsumer afterStep(int step, RecordConsumer next, UnaryOperator<@Nullable Object> redaction);
}
