package dev.datamapper.camel;

import dev.datamapper.parallel.ThreadBudget;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import org.apache.camel.builder.ThreadPoolProfileBuilder;
import org.apache.camel.spi.ThreadPoolProfile;
import org.apache.camel.support.service.ServiceSupport;
import org.apache.camel.util.concurrent.ThreadPoolRejectedPolicy;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/** Lends runs their further threads, from a pool of Camel's that is made when the first one is wanted. */
final class RunThreads extends ServiceSupport implements Executor {
    private final DataMapperComponent component;
    private @Nullable ThreadBudget budget;
    private @Nullable ExecutorService pool;

    RunThreads(DataMapperComponent component) {
        this.component = component;
    }

    /** The one that all mappings of the component share. */
    synchronized ThreadBudget budget() {
        if (budget == null) {
            budget = new ThreadBudget(threads(), this);
        }
        return budget;
    }

    private int threads() {
        return Objects.requireNonNullElseGet(component.getThreads(), Runtime.getRuntime()::availableProcessors);
    }

    /** The task has the caller's MDC and context class loader. */
    @Override
    public void execute(Runnable task) {
        Map<String, String> mdc = Objects.requireNonNullElse(MDC.getCopyOfContextMap(), Map.of());
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        pool().execute(() -> {
            Thread thread = Thread.currentThread();
            ClassLoader own = thread.getContextClassLoader();
            thread.setContextClassLoader(loader);
            MDC.setContextMap(mdc);
            try {
                task.run();
            } finally {
                MDC.clear();
                thread.setContextClassLoader(own);
            }
        });
    }

    private synchronized ExecutorService pool() {
        if (!isStarted()) {
            throw new RejectedExecutionException("the component is not running");
        }
        if (pool == null) {
            ThreadPoolProfile profile = new ThreadPoolProfileBuilder("DataMapper")
                    .poolSize(threads() - 1)
                    .maxPoolSize(threads() - 1)
                    .allowCoreThreadTimeOut(true)
                    .rejectedPolicy(ThreadPoolRejectedPolicy.Abort)
                    .build();
            pool = component
                    .getCamelContext()
                    .getExecutorServiceManager()
                    .newThreadPool(component, "DataMapper", profile);
        }
        return pool;
    }

    @Override
    protected synchronized void doStop() {
        budget = null;
        if (pool != null) {
            component.getCamelContext().getExecutorServiceManager().shutdownNow(pool);
            pool = null;
        }
    }
}
