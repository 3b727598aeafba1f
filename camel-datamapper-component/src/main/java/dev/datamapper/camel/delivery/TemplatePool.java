package dev.datamapper.camel.delivery;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.camel.spi.ThreadPoolProfile;
import org.apache.camel.util.ObjectHelper;

/** Shows a template's tasks to the tracker on the sender's thread, for which Camel has no event, and leaves them to the real pool. */
final class TemplatePool extends AbstractExecutorService {
    private final ExecutorService pool;
    private final DeliveryTracker tracker;

    private TemplatePool(ExecutorService pool, DeliveryTracker tracker) {
        this.pool = pool;
        this.tracker = tracker;
    }

    /** Camel cannot see the real pool any more, so JMX and other listeners hear of it from here, by Camel's name for it. */
    static TemplatePool before(ExecutorService pool, DeliveryTracker tracker, Object owner, ThreadPoolProfile profile) {
        if (pool instanceof ThreadPoolExecutor managed) {
            String id = owner.getClass().getSimpleName() + "(" + ObjectHelper.getIdentityHashCode(owner) + ")";
            tracker.context
                    .getLifecycleStrategies()
                    .forEach(each -> each.onThreadPoolAdd(tracker.context, managed, id, null, null, profile.getId()));
        }
        return new TemplatePool(pool, tracker);
    }

    /** Templates and proxies only ever submit, and an application's pool may rely on that. */
    @Override
    public void execute(Runnable task) {
        AsyncSend send = tracker.outsideSends.asyncSend(task);
        try {
            var unused = pool.submit(send != null ? send : task);
        } catch (RejectedExecutionException e) {
            if (send != null) {
                send.end();
            }
            throw e;
        }
    }

    @Override
    public void shutdown() {
        reportRemoval();
        pool.shutdown();
    }

    @Override
    public List<Runnable> shutdownNow() {
        reportRemoval();
        return pool.shutdownNow();
    }

    private void reportRemoval() {
        if (pool instanceof ThreadPoolExecutor managed && !pool.isShutdown()) {
            tracker.context.getLifecycleStrategies().forEach(each -> each.onThreadPoolRemove(tracker.context, managed));
        }
    }

    @Override
    public boolean isShutdown() {
        return pool.isShutdown();
    }

    @Override
    public boolean isTerminated() {
        return pool.isTerminated();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return pool.awaitTermination(timeout, unit);
    }

    @Override
    public String toString() {
        return pool.toString();
    }
}
