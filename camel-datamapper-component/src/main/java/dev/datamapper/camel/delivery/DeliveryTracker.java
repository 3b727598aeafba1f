package dev.datamapper.camel.delivery;

import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.PendingSave;
import dev.datamapper.state.StateStore;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.CamelContext;
import org.apache.camel.Component;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.spi.InterceptStrategy;
import org.jspecify.annotations.Nullable;

/** Follows the deliveries of one Camel context. It is all that the component sees of this package. */
public final class DeliveryTracker implements InterceptStrategy {
    /** How many deliveries are under way. */
    final AtomicInteger open = new AtomicInteger();

    final CamelContext context;
    final SavingMapperSearch reach;
    final OverdueSaves overdue = new OverdueSaves();
    final FailedArrivals failed = new FailedArrivals();
    final RunningExchanges running = new RunningExchanges();
    final UndecidedSteps undecided = new UndecidedSteps();
    final EarlyNotes notes = new EarlyNotes();
    final IdleSteps idleSteps = new IdleSteps();
    final DeliveryStarts starts = new DeliveryStarts(this);
    final OutsideSends outsideSends = new OutsideSends(this);

    /** What a polling consumer takes from a queue is missing there, and yet may be on its way. */
    volatile boolean hasPolledQueue;

    private volatile @Nullable DeliveryListener listener;

    private final Set<PendingSave> holdingTurns =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private DeliveryTracker(CamelContext context) {
        this.context = context;
        this.reach = new SavingMapperSearch(context);
    }

    static void install(CamelContext context) {
        if (find(context) == null) {
            DeliveryTracker tracker = new DeliveryTracker(context);
            context.getCamelContextExtension().addInterceptStrategy(tracker);
            context.addLifecycleStrategy(new TrackerLifecycle(tracker));
        }
    }

    /** Fails where the context's routes were built without it, since nothing could then be saved safely. */
    public static DeliveryTracker of(CamelContext context) {
        DeliveryTracker tracker = find(context);
        if (tracker == null) {
            throw new IllegalStateException("deliveries cannot be followed, because Camel did not load "
                    + DeliveryLoader.class.getName()
                    + ": keep the files in META-INF/services when you repackage camel-datamapper");
        }
        return tracker;
    }

    private static @Nullable DeliveryTracker find(CamelContext context) {
        for (InterceptStrategy strategy : context.getCamelContextExtension().getInterceptStrategies()) {
            if (strategy instanceof DeliveryTracker tracker) {
                return tracker;
            }
        }
        return null;
    }

    @Override
    public Processor wrapProcessorInInterceptors(
            CamelContext camel, NamedNode node, Processor target, @Nullable Processor step) {
        return new WatchedRouteStep(this, node, target, step != null ? step : target);
    }

    /** An endpoint's answer to {@link SavingEndpoint#maySave()} has changed. */
    public void mappingChanged() {
        reach.routesChanged();
    }

    /** For a mapping that saves: what the message will be known by if it comes again; null when it has no such name. */
    public @Nullable MessageIdentity identify(Exchange exchange) {
        ArrivedMessage first = starts.attemptOf(exchange).delivery.arrival;
        String file = ArrivedMessage.fileName(exchange);
        ArrivedMessage arrival =
                file == null || (first != null && file.equals(first.name)) ? first : ArrivedMessage.of(exchange);
        return arrival == null ? null : failed.identify(arrival);
    }

    /** The store has maximums, minimums or snapshots, for which it matters that a message has failed. */
    public void keepFailuresIn(Component owner, StateStore store, boolean hasSnapshots) {
        failed.keepIn(owner, store, hasSnapshots);
        listen();
    }

    /** A message can fail where no step sees it, as when a streamed download breaks off while Camel caches it. */
    void endedOutsideDelivery(Exchange exchange) {
        if (ExchangeFailures.of(exchange) != null && exchange.getFromRouteId() != null) {
            ArrivedMessage message = ArrivedMessage.of(exchange);
            Route route = message == null ? null : context.getRoute(exchange.getFromRouteId());
            if (route != null && reach.mayLeadFrom(route)) {
                failed.add(message);
            }
        }
    }

    public void saveAfterDelivery(Exchange exchange, String mapping, PendingSave save) {
        Attempt attempt = starts.attemptOf(exchange);
        attempt.withdrawExcuses();
        if (CallStack.returnsToUnfollowedCode()) {
            attempt.delivery.doubt(OutsideSends.UNFOLLOWED_CALLER);
        }
        attempt.delivery.add(attempt, mapping, save);
        if (save.hasSnapshots()) {
            holdingTurns.add(save);
        }
    }

    /** For a mapping with a snapshot, on which the runs of different deliveries take turns. */
    public Object deliveryOf(Exchange exchange) {
        Delivery delivery = starts.attemptOf(exchange).delivery;
        delivery.abandonReplaced();
        return delivery.token;
    }

    /** The route's author says that the exchange has been delivered, where Camel cannot. */
    public static void confirm(Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position != null) {
            position.within().delivery.confirm();
        }
    }

    /**
     * Sends a new exchange as part of another's delivery.
     *
     * @return why it has not been delivered, as far as is known when the send returns; null when nothing failed
     */
    public @Nullable String sendAlong(Exchange original, Exchange side, Runnable send) {
        listen();
        DeliveryPosition position = DeliveryPosition.of(original);
        Attempt within = position != null ? position.within() : new Delivery(this, side).root;
        Attempt attempt = new Attempt(within.delivery, within, null, null);
        within.delivery.stopExcusing();
        DeliveryPosition.enter(side, attempt);
        within.delivery.hold();
        try {
            send.run();
        } finally {
            within.delivery.release();
        }
        return attempt.failure() != null ? attempt.failure() : ExchangeFailures.of(side);
    }

    /** A delivery that is still open when the context stops will never end. */
    void abandonTurns() {
        holdingTurns.forEach(PendingSave::abandon);
    }

    boolean hasListener() {
        return listener != null;
    }

    void listen() {
        DeliveryListener current = listener;
        if (current == null || !current.isStarted()) {
            addListener();
        }
    }

    /** Camel stops its listeners with the context, which may start again. */
    private synchronized void addListener() {
        DeliveryListener current = listener;
        if (current == null || !current.isStarted()) {
            if (current != null) {
                context.getManagementStrategy().removeEventNotifier(current);
            }
            idleSteps.restoreForGood();
            current = new DeliveryListener(this, running);
            current.start();
            context.getManagementStrategy().addEventNotifier(current);
            listener = current;
        }
    }
}
