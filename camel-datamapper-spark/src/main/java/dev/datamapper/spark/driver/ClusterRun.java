package dev.datamapper.spark.driver;

import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.Retry;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Maps one feed on a cluster, to the bytes, rejects and report that one machine gives. */
public final class ClusterRun {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterRun.class);

    /** @param output takes the place of the result's bytes, which lack what tasks have encoded; null for several files */
    public record Mapped(Result result, @Nullable SplicedOutput output, Set<Retry.Without> without)
            implements AutoCloseable {
        @Override
        public void close() {
            result.close();
        }
    }

    private ClusterRun() {}

    /** @param request its input must be one that can be read again */
    public static Mapped run(CompiledJob job, Cluster cluster, Request request) throws IOException {
        Mapping mapping = ToolingAccess.mappingOf(job.plan());
        Set<Retry.Without> without = EnumSet.noneOf(Retry.Without.class);
        while (true) {
            try (SpreadAttempt attempt = new SpreadAttempt(job, cluster, without)) {
                Result result = mapping.run(ToolingAccess.distributed(request, attempt));
                try {
                    return new Mapped(result, attempt.complete(result), without);
                } catch (RuntimeException e) {
                    result.close();
                    throw e;
                }
            } catch (Retry retry) {
                if (!without.add(retry.without())) {
                    throw new IllegalStateException("the run would start again for ever", retry);
                }
                LOG.warn("Mapping {} starts again: {}", mapping.name(), retry.getMessage());
            }
        }
    }
}
