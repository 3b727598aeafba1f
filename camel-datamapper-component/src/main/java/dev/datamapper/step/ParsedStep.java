package dev.datamapper.step;

/** A step whose YAML has been read, and that waits to learn what records it will get. */
@FunctionalInterface
interface ParsedStep {
    Step compile(StepInput input);
}
