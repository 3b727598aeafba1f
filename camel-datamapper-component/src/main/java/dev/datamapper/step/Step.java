package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;

/** A compiled step. Immutable and shared by all threads. */
public interface Step {
    /** What is known of the records that it gives. */
    Outline output();

    RunningStep start(RunningStep.Wiring wiring);
}
