package dev.datamapper.camel.delivery;

import java.util.Collection;
import org.apache.camel.CamelContext;
import org.apache.camel.PollingConsumer;
import org.apache.camel.Route;
import org.apache.camel.Service;
import org.apache.camel.support.LifecycleStrategySupport;
import org.apache.camel.support.ScheduledBatchPollingConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps the tracker in step with its context's routes and services. */
final class TrackerLifecycle extends LifecycleStrategySupport {
    private final DeliveryTracker tracker;
    private final TemplatePools templatePools;

    TrackerLifecycle(DeliveryTracker tracker) {
        this.tracker = tracker;
        this.templatePools = new TemplatePools(tracker);
    }

    @Override
    public void onContextStarting(CamelContext context) {
        context.getExecutorServiceManager().addThreadFactoryListener(templatePools);
    }

    @Override
    public void onContextStopped(CamelContext context) {
        tracker.abandonTurns();
    }

    @Override
    public void onRoutesAdd(Collection<Route> routes) {
        tracker.reach.routesChanged();
        for (Route route : routes) {
            if (tracker.reach.isNextToMapper(route)) {
                tracker.listen();
            } else {
                tracker.idleSteps.bypass(route);
            }
        }
    }

    @Override
    public void onRoutesRemove(Collection<Route> routes) {
        routes.forEach(tracker.idleSteps::restore);
    }

    @Override
    public void onServiceAdd(CamelContext context, Service service, @Nullable Route route) {
        if (service instanceof ScheduledBatchPollingConsumer consumer
                && route != null
                && tracker.reach.mayLeadFrom(route)) {
            consumer.setExceptionHandler(tracker.failed.around(consumer.getExceptionHandler()));
        } else if (service instanceof PollingConsumer polling
                && EndpointKind.of(context, polling.getEndpoint()) == EndpointKind.QUEUE) {
            tracker.hasPolledQueue = true;
        }
    }
}
