package dev.datamapper.loader;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.step.StepDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A target, and the steps that only its records go through.
 *
 * @param name null for the only target of a mapping, which has none
 * @param headers those of the messages that hold its output
 */
public record OutputDefinition(
        @Nullable String name, List<StepDefinition> steps, TargetDefinition target, List<FieldDefinition> headers) {}
