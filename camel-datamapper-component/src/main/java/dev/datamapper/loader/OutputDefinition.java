package dev.datamapper.loader;

import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.step.StepDefinition;
import java.util.List;

/**
 * A target, and the steps that only its records go through.
 *
 * @param name what errors and rejects call it
 */
public record OutputDefinition(String name, List<StepDefinition> steps, TargetDefinition target) {}
