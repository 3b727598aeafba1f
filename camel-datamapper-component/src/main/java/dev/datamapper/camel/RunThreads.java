package dev.datamapper.camel;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import org.apache.camel.Component;
import org.apache.camel.support.service.ServiceSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/** Lends runs their second threads, from a pool of Camel's that is made when the first one is wanted. */
final class RunThreads extends ServiceSupport implements Executor {
    private final Component component;
    private @Nullable ExecutorService pool;

    RunThreads(Component component) {
        this.component = component;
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

    /** It needs no bound, since the engine asks for no more threads than there are spare cores. */
    private synchronized ExecutorService pool() {
        if (!isStarted()) {
            throw new RejectedExecutionException("the component is not running");
        }
        if (pool == null) {
            pool = component.getCamelContext().getExecutorServiceManager().newCachedThreadPool(component, "DataMapper");
        }
        return pool;
    }

    @Override
    protected synchronized void doStop() {
        if (pool != null) {
            component.getCamelContext().getExecutorServiceManager().shutdownNow(pool);
            pool = null;
        }
    }
}
