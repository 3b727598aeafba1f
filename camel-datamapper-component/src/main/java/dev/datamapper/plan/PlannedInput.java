package dev.datamapper.plan;

import dev.datamapper.expression.compiler.NeedlessAggregate;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.step.StepChain;
import java.util.List;

/**
 * A source, and the steps that its records go through.
 *
 * @param needlessAggregates those that are needless only where the source is a table, or another mapping made their fields
 */
public record PlannedInput(
        SourcePlan source,
        StepChain steps,
        List<NeedlessAggregate> needlessAggregates,
        MissingPathCheck missingPathCheck) {}
