package dev.datamapper.spark.task;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedInput;
import dev.datamapper.problem.Problems;
import dev.datamapper.spark.storage.Storage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A mapping as one JVM has compiled it. All tasks there share it. */
public final class CompiledJob {
    private final JobSetup setup;
    private final Storage storage;
    private final Plan plan;

    /** @throws MappingException with every fault that the mapping has */
    public CompiledJob(JobSetup setup, LoadOptions options) {
        this.setup = setup;
        this.storage = new Storage(setup.hadoop().value());
        options.functions(MappingFunction.discover(Thread.currentThread().getContextClassLoader()))
                .sourceFormat(format(setup.sourceFormat()))
                .targetFormat(format(setup.targetFormat()))
                .parameters(setup.parameters());
        Problems problems = new Problems();
        Optional<Plan> compiled = Plan.of(setup.files().mapping(storage), ToolingAccess.settingsOf(options), problems);
        problems.throwIfAny();
        this.plan = compiled.orElseThrow();
        setup.files().complete();
    }

    private static @Nullable Format format(@Nullable String name) {
        return name == null ? null : Format.named(name).orElseThrow();
    }

    public JobSetup setup() {
        return setup;
    }

    public Storage storage() {
        return storage;
    }

    public Plan plan() {
        return plan;
    }

    /** @param name null for the body */
    public PlannedInput input(@Nullable String name) {
        return name == null
                ? plan.input()
                : Objects.requireNonNull(plan.namedInputs().get(name)).input();
    }

    public @Nullable Object header(String name) {
        return setup.headers().get(name);
    }

    public @Nullable Object variable(String name) {
        Object value = setup.variables().get(name);
        return value instanceof JobSetup.Files files ? files.asInput(storage) : value;
    }

    OutputStream create(Path file) throws IOException {
        return setup.work().create(file, storage);
    }
}
