package dev.datamapper.camel.delivery;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.spi.ExecutorServiceManager;
import org.apache.camel.spi.ThreadPoolFactory;
import org.apache.camel.spi.ThreadPoolProfile;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.camel.support.service.ServiceSupport;
import org.apache.camel.util.concurrent.RejectableThreadPoolExecutor;

/**
 * Makes the pools of producer templates and proxies show their tasks to the tracker, on the sender's thread: Camel has no event for
 * that. It stands before the context's own factory from the first such pool on, and leaves all other pools as they are.
 */
final class TemplatePools extends ServiceSupport implements ThreadPoolFactory {
    private static final String PROXIES = "org.apache.camel.component.bean.CamelInvocationHandler";

    /** Only the listener is told whom a pool is for, just before the factory is called. */
    private final ThreadLocal<Boolean> forTemplate = ThreadLocal.withInitial(() -> false);

    private final DeliveryTracker tracker;
    private final ThreadPoolFactory factory;

    private TemplatePools(DeliveryTracker tracker, ThreadPoolFactory factory) {
        this.tracker = tracker;
        this.factory = factory;
    }

    static void install(DeliveryTracker tracker, ExecutorServiceManager manager) {
        manager.addThreadFactoryListener((source, threads) -> {
            if (source instanceof ProducerTemplate
                    || (source instanceof Class<?> type && type.getName().equals(PROXIES))) {
                in(manager, tracker).forTemplate.set(true);
            }
            return threads;
        });
    }

    private static synchronized TemplatePools in(ExecutorServiceManager manager, DeliveryTracker tracker) {
        if (manager.getThreadPoolFactory() instanceof TemplatePools installed) {
            return installed;
        }
        TemplatePools pools = new TemplatePools(tracker, manager.getThreadPoolFactory());
        pools.start();
        manager.setThreadPoolFactory(pools);
        return pools;
    }

    @Override
    public ExecutorService newThreadPool(ThreadPoolProfile profile, ThreadFactory threads) {
        boolean watched = forTemplate.get();
        forTemplate.remove();
        ExecutorService pool = factory.newThreadPool(profile, threads);
        if (!watched) {
            return pool;
        }
        return pool.getClass() == RejectableThreadPoolExecutor.class
                ? new CamelsPool((ThreadPoolExecutor) pool)
                : new OtherPool(pool);
    }

    @Override
    public ExecutorService newCachedThreadPool(ThreadFactory threads) {
        return factory.newCachedThreadPool(threads);
    }

    @Override
    public ScheduledExecutorService newScheduledThreadPool(ThreadPoolProfile profile, ThreadFactory threads) {
        return factory.newScheduledThreadPool(profile, threads);
    }

    @Override
    protected void doStart() {
        ServiceHelper.startService(factory);
    }

    @Override
    protected void doShutdown() {
        ServiceHelper.stopAndShutdownService(factory);
    }

    private void submit(Runnable task, Executor pool) {
        AsyncSend send = tracker.asyncSend(task);
        try {
            pool.execute(send != null ? send : task);
        } catch (RejectedExecutionException e) {
            if (send != null) {
                send.end();
            }
            throw e;
        }
    }

    /** Of the same class as the unused one that it replaces, since Camel shows no other in JMX. */
    private final class CamelsPool extends RejectableThreadPoolExecutor {
        CamelsPool(ThreadPoolExecutor like) {
            super(
                    like.getCorePoolSize(),
                    like.getMaximumPoolSize(),
                    like.getKeepAliveTime(TimeUnit.NANOSECONDS),
                    TimeUnit.NANOSECONDS,
                    like.getQueue(),
                    like.getThreadFactory(),
                    like.getRejectedExecutionHandler());
            allowCoreThreadTimeOut(like.allowsCoreThreadTimeOut());
        }

        @Override
        public void execute(Runnable task) {
            TemplatePools.this.submit(task, super::execute);
        }
    }

    private final class OtherPool extends AbstractExecutorService {
        private final ExecutorService pool;

        OtherPool(ExecutorService pool) {
            this.pool = pool;
        }

        @Override
        public void execute(Runnable task) {
            TemplatePools.this.submit(task, pool);
        }

        @Override
        public void shutdown() {
            pool.shutdown();
        }

        @Override
        public List<Runnable> shutdownNow() {
            return pool.shutdownNow();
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
    }
}
