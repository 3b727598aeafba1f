package dev.datamapper.camel.delivery;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.spi.ExecutorServiceManager;
import org.apache.camel.spi.ThreadPoolFactory;
import org.apache.camel.spi.ThreadPoolProfile;
import org.jspecify.annotations.Nullable;

/**
 * Puts a {@link TemplatePool} before each pool of a producer template or a proxy. Only a listener is told whom a pool is for,
 * just before the factory is called; so this stands in for the context's factory from then until that call.
 */
final class TemplatePools implements ExecutorServiceManager.ThreadFactoryListener {
    private static final String PROXIES = "org.apache.camel.component.bean.CamelInvocationHandler";

    private final DeliveryTracker tracker;

    /** Whom each thread is about to make a pool for. */
    private final Map<Thread, Object> owners = new HashMap<>();

    TemplatePools(DeliveryTracker tracker) {
        this.tracker = tracker;
    }

    @Override
    public ThreadFactory onNewThreadFactory(@Nullable Object source, ThreadFactory threads) {
        if (source instanceof ProducerTemplate
                || (source instanceof Class<?> type && type.getName().equals(PROXIES))) {
            standIn(source);
        }
        return threads;
    }

    private synchronized void standIn(Object owner) {
        ExecutorServiceManager manager = tracker.context.getExecutorServiceManager();
        if (owners.isEmpty()) {
            manager.setThreadPoolFactory(new StandIn(manager.getThreadPoolFactory()));
        }
        owners.put(Thread.currentThread(), owner);
    }

    /** Null where this thread's pool is for something else. */
    private synchronized @Nullable Object stepBack(ThreadPoolFactory factory) {
        Object owner = owners.remove(Thread.currentThread());
        if (owner != null && owners.isEmpty()) {
            tracker.context.getExecutorServiceManager().setThreadPoolFactory(factory);
        }
        return owner;
    }

    private final class StandIn implements ThreadPoolFactory {
        private final ThreadPoolFactory factory;

        StandIn(ThreadPoolFactory factory) {
            this.factory = factory;
        }

        @Override
        public ExecutorService newThreadPool(ThreadPoolProfile profile, ThreadFactory threads) {
            Object owner = stepBack(factory);
            ExecutorService pool = factory.newThreadPool(profile, threads);
            return owner == null ? pool : TemplatePool.before(pool, tracker, owner, profile);
        }

        @Override
        public ExecutorService newCachedThreadPool(ThreadFactory threads) {
            stepBack(factory);
            return factory.newCachedThreadPool(threads);
        }

        @Override
        public ScheduledExecutorService newScheduledThreadPool(ThreadPoolProfile profile, ThreadFactory threads) {
            stepBack(factory);
            return factory.newScheduledThreadPool(profile, threads);
        }
    }
}
