package dev.datamapper.camel.delivery;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.Exchange;
import org.apache.camel.ShutdownableService;
import org.apache.camel.processor.aggregate.AggregateProcessor;
import org.apache.camel.processor.aggregate.MemoryAggregationRepository;
import org.apache.camel.support.service.ServiceHelper;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for an aggregator's strategy, and holds open the deliveries that went into each group. It knows a group by its
 * exchange's id, which is all that survives every strategy and every repository.
 */
final class AggregatedDeliveries implements AggregationStrategy, ShutdownableService {
    /** With optimistic locking, each message joins a copy of a group in memory, which has an id of its own. */
    private static final String FIRST_ID = "CamelDataMapperGroup";

    private final AggregateProcessor aggregator;
    private final AggregationStrategy strategy;
    private final DeliveryTracker tracker;
    private final Map<String, Set<Delivery>> groups = new HashMap<>();

    private AggregatedDeliveries(AggregateProcessor aggregator, DeliveryTracker tracker) {
        this.aggregator = aggregator;
        this.strategy = aggregator.getAggregationStrategy();
        this.tracker = tracker;
    }

    static void keepFor(AggregateProcessor aggregator, DeliveryTracker tracker) {
        synchronized (aggregator) {
            if (!(aggregator.getAggregationStrategy() instanceof AggregatedDeliveries)) {
                aggregator.setAggregationStrategy(new AggregatedDeliveries(aggregator, tracker));
            }
        }
    }

    @Override
    public @Nullable Exchange aggregate(@Nullable Exchange group, Exchange next) {
        DeliveryPosition position = DeliveryPosition.of(next);
        Exchange joined;
        try {
            joined = strategy.aggregate(group, next);
        } catch (RuntimeException e) {
            if (group != null && aggregator.isDiscardOnAggregationFailure()) {
                discard(group, "its group was discarded after " + e.getClass().getName());
            }
            throw e;
        }
        if (joined != null) {
            join(group, position, joined);
        }
        return joined;
    }

    private synchronized void join(@Nullable Exchange group, @Nullable DeliveryPosition position, Exchange joined) {
        Set<Delivery> members = group == null ? new LinkedHashSet<>() : take(group);
        if (position != null) {
            position.within().passedOn = true;
            if (members.add(position.within().delivery)) {
                position.within().delivery.hold();
            }
        }
        if (aggregator.isOptimisticLocking()
                && aggregator.getAggregationRepository() instanceof MemoryAggregationRepository) {
            joined.setProperty(FIRST_ID, idOf(group != null ? group : joined));
        }
        if (!members.isEmpty()) {
            groups.put(idOf(joined), members);
        }
    }

    @Override
    public void onCompletion(Exchange group) {
        strategy.onCompletion(group);
        Set<Delivery> members = take(group);
        group.removeProperty(FIRST_ID);
        DeliveryPosition.remove(group);
        if (!members.isEmpty()) {
            Delivery delivery = new Delivery(tracker, group);
            delivery.addMembers(members);
            QueuedCopy.expect(delivery.root, group);
            DeliveryPosition.enter(group, delivery.root);
        }
    }

    @Override
    public void timeout(Exchange group, int index, int total, long timeout) {
        strategy.timeout(group, index, total, timeout);
        if (aggregator.isDiscardOnCompletionTimeout()) {
            discard(group, "its group was discarded at the timeout");
        }
    }

    private void discard(Exchange group, String why) {
        take(group).forEach(member -> member.groupEnded(why, false, List.of()));
    }

    private synchronized Set<Delivery> take(Exchange group) {
        Set<Delivery> members = groups.remove(idOf(group));
        return members != null ? members : new LinkedHashSet<>();
    }

    private static String idOf(Exchange group) {
        return group.getProperty(FIRST_ID) instanceof String id ? id : group.getExchangeId();
    }

    @Override
    public boolean canPreComplete() {
        return strategy.canPreComplete();
    }

    @Override
    public boolean preComplete(Exchange group, Exchange next) {
        return strategy.preComplete(group, next);
    }

    @Override
    public void onOptimisticLockFailure(@Nullable Exchange group, Exchange joined) {
        strategy.onOptimisticLockFailure(group, joined);
        if (group == null) {
            // Another message has begun the group, and this one tries again.
            take(joined).forEach(Delivery::release);
        }
    }

    @Override
    public void start() {
        ServiceHelper.startService(strategy);
    }

    @Override
    public void stop() {
        ServiceHelper.stopService(strategy);
    }

    @Override
    public void shutdown() {
        ServiceHelper.stopAndShutdownService(strategy);
    }
}
