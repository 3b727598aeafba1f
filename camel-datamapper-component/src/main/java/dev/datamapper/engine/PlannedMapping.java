package dev.datamapper.engine;

import dev.datamapper.context.Progress;
import dev.datamapper.definition.Format;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.run.Run;
import dev.datamapper.source.RunDecorator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a plan. */
final class PlannedMapping implements Mapping {
    private static final Logger LOG = LoggerFactory.getLogger(Mapping.class);

    private final Plan plan;
    private final Set<String> warnedOf = ConcurrentHashMap.newKeySet();

    PlannedMapping(Plan plan) {
        this.plan = plan;
    }

    Plan plan() {
        return plan;
    }

    @Override
    public String name() {
        return plan.definition().name();
    }

    @Override
    public boolean savesParameters() {
        return plan.parameters().areSaved() || savesSnapshots();
    }

    @Override
    public boolean savesSnapshots() {
        return !plan.snapshots().isEmpty();
    }

    @Override
    public boolean savesWatermarks() {
        return plan.parameters().haveWatermarks();
    }

    @Override
    public Map<String, List<String>> savedScopes() {
        Map<String, List<String>> scopes = new TreeMap<>(plan.parameters().namesByScope());
        plan.snapshots().forEach(scope -> scopes.putIfAbsent(scope, List.of()));
        return scopes;
    }

    @Override
    public boolean hasSensitiveFields() {
        return plan.definition().hasSensitiveFields();
    }

    @Override
    public boolean givesFiles() {
        return plan.output().target().givesFiles();
    }

    @Override
    public boolean readsInput() {
        return plan.definition().source().options().format() != Format.NONE;
    }

    @Override
    public ZoneId zone() {
        return plan.definition().zone();
    }

    @Override
    public Result run(Request request) {
        return run(request, null);
    }

    Result run(Request request, @Nullable RunDecorator decorator) {
        try {
            Result result = new RunResult(Run.execute(plan, request.forRun(decorator)));
            for (String path : result.report().missingPaths()) {
                if (decorator == null && warnedOf.add(path)) {
                    LOG.warn(
                            "Mapping {} reads {}, which no record had. If that is not an optional field, check its spelling.",
                            name(),
                            path);
                }
            }
            return result;
        } catch (IOException e) {
            throw failure(name(), e);
        } catch (UncheckedIOException e) {
            throw failure(name(), Objects.requireNonNull(e.getCause()));
        }
    }

    static DataMapperException failure(String name, IOException e) {
        if (Thread.currentThread().isInterrupted()) {
            return Progress.interrupted(name);
        }
        String cause = e instanceof NoSuchFileException
                ? "there is no file " + e.getMessage()
                : Objects.requireNonNullElse(e.getMessage(), e.toString());
        return new DataMapperException("mapping " + name + " could not read or write: " + cause, e);
    }
}
