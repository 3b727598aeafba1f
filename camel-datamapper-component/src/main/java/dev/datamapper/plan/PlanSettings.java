package dev.datamapper.plan;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.Resource;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.problem.Limits;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.state.StateStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed from outside for all runs of a mapping.
 *
 * @param parameters values that take the place of the parameters' defaults
 *
 * @param sample an input to check the mapping's paths against
 */
public record PlanSettings(
        Limits limits,
        List<MappingFunction> functions,
        Map<String, ?> parameters,
        MemoryBudget memoryBudget,
        Path spillDirectory,
        ThreadBudget threads,
        FormatCatalog formats,
        @Nullable Format sourceFormat,
        @Nullable Format targetFormat,
        @Nullable StateStore stateStore,
        @Nullable Resource sample) {}
