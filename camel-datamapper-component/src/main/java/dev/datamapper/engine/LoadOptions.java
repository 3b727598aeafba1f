package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.Resource;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.plan.PlanSettings;
import dev.datamapper.problem.Limits;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.SpillFolder;
import dev.datamapper.state.StateStore;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is fixed for all runs of a mapping, for {@code Mapping.load(Resource, LoadOptions)}. */
public final class LoadOptions {
    private Limits limits = Limits.DEFAULT;
    private List<MappingFunction> functions = List.of();
    private Map<String, ?> parameters = Map.of();
    private MemoryBudget memoryBudget = MemoryBudget.standard();
    private ThreadBudget threads = ThreadBudget.NONE;
    private Path spillDirectory = SpillFolder.SYSTEM.path();

    private @Nullable ClassLoader classLoader;

    private @Nullable Format sourceFormat;

    private @Nullable Format targetFormat;

    private @Nullable StateStore stateStore;

    private @Nullable Resource sample;

    public LoadOptions limits(Limits value) {
        limits = value;
        return this;
    }

    /** Users' own functions. {@link MappingFunction#discover} finds those on the class path. */
    public LoadOptions functions(Collection<MappingFunction> value) {
        functions = List.copyOf(value);
        return this;
    }

    /** Values that take the place of the parameters' defaults. A name that is not declared is a mapping error. */
    public LoadOptions parameters(Map<String, ?> value) {
        parameters = new LinkedHashMap<>(value);
        return this;
    }

    public LoadOptions memoryBudget(MemoryBudget value) {
        memoryBudget = value;
        return this;
    }

    public LoadOptions spillDirectory(Path value) {
        spillDirectory = value;
        return this;
    }

    /** The threads over which runs spread a large input. By default, a run has only its caller's. */
    public LoadOptions threads(ThreadBudget value) {
        threads = value;
        return this;
    }

    /** Where the application's own formats are looked for. By default, the thread's context class loader. */
    public LoadOptions classLoader(@Nullable ClassLoader value) {
        classLoader = value;
        return this;
    }

    /** Overrides the mapping's {@code source.format}. */
    public LoadOptions sourceFormat(@Nullable Format value) {
        sourceFormat = value;
        return this;
    }

    /** Overrides the mapping's {@code target.format}. */
    public LoadOptions targetFormat(@Nullable Format value) {
        targetFormat = value;
        return this;
    }

    /** An input to check the mapping's paths against, in the same way as against {@code source.sample}. */
    public LoadOptions sample(@Nullable Resource value) {
        sample = value;
        return this;
    }

    /** Where saved parameters are kept. Without a store they start afresh on each run and are not saved. */
    public LoadOptions stateStore(@Nullable StateStore value) {
        stateStore = value;
        return this;
    }

    PlanSettings settings() {
        return new PlanSettings(
                limits,
                functions,
                parameters,
                memoryBudget,
                spillDirectory,
                threads,
                FormatCatalog.of(classLoader),
                sourceFormat,
                targetFormat,
                stateStore,
                sample);
    }
}
