package dev.datamapper.camel.delivery;

import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.PendingSave;
import dev.datamapper.state.StateStore;
import java.util.Collection;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.CamelContext;
import org.apache.camel.Component;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.Service;
import org.apache.camel.spi.InterceptStrategy;
import org.apache.camel.spi.UnitOfWork;
import org.apache.camel.support.LifecycleStrategySupport;
import org.apache.camel.support.ScheduledBatchPollingConsumer;
import org.jspecify.annotations.Nullable;

/** Follows the deliveries of one Camel context. It is all that the component sees of this package. */
public final class DeliveryTracker implements InterceptStrategy {
    private static final String UNWATCHED_PART =
            "it is one part of a split or multicast, from which no step was known to lead to the mapper";
    private static final String UNWATCHED_COPY =
            "it is a copy that another exchange waits for, from which no step was known to lead to the mapper";

    private static final String UNFOLLOWED_CALLER =
            "its result goes back to code that cannot be followed, such as an aggregation strategy, so make the mapper a step of that route";

    /** How many deliveries are under way. */
    final AtomicInteger open = new AtomicInteger();

    final CamelContext context;
    final SavingMapperSearch reach;
    final OverdueSaves overdue = new OverdueSaves();
    final FailedArrivals failed = new FailedArrivals();
    final RunningExchanges running = new RunningExchanges();
    private final IdleSteps idleSteps = new IdleSteps();
    private volatile @Nullable DeliveryListener listener;

    /** A delivery that is still open when the context stops will never end. */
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
            context.addLifecycleStrategy(new LifecycleStrategySupport() {
                @Override
                public void onRoutesAdd(Collection<Route> routes) {
                    tracker.reach.routesChanged();
                    routes.forEach(tracker::routeAdded);
                }

                @Override
                public void onContextStopped(CamelContext camel) {
                    tracker.holdingTurns.forEach(PendingSave::abandon);
                }

                @Override
                public void onRoutesRemove(Collection<Route> routes) {
                    routes.forEach(tracker.idleSteps::restore);
                }

                @Override
                public void onServiceAdd(CamelContext camel, Service service, @Nullable Route route) {
                    if (service instanceof ScheduledBatchPollingConsumer consumer
                            && route != null
                            && tracker.reach.from(route)) {
                        consumer.setExceptionHandler(tracker.failed.around(consumer.getExceptionHandler()));
                    }
                }
            });
        }
    }

    private void routeAdded(Route route) {
        if (reach.isNextToMapper(route)) {
            listen();
        } else {
            idleSteps.bypass(route);
        }
    }

    /** Fails where the context's routes were built without it, since nothing could then be saved safely. */
    public static DeliveryTracker of(CamelContext context) {
        DeliveryTracker tracker = find(context);
        if (tracker == null) {
            throw new IllegalStateException("deliveries cannot be followed, because Camel did not load "
                    + DeliveryPlugin.class.getName()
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
        ArrivedMessage first = attemptOf(exchange).delivery.arrival;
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
            if (route != null && reach.from(route)) {
                failed.add(message);
            }
        }
    }

    public void saveAfterDelivery(Exchange exchange, String mapping, PendingSave save) {
        Attempt attempt = attemptOf(exchange);
        attempt.withdrawExcuses();
        if (CallStack.returnsToUnfollowedCode()) {
            attempt.delivery.doubt(UNFOLLOWED_CALLER);
        }
        attempt.delivery.add(attempt, mapping, save);
        if (save.hasSnapshots()) {
            holdingTurns.add(save);
        }
    }

    /** For a mapping with a snapshot, on which the runs of different deliveries take turns. */
    public Object deliveryOf(Exchange exchange) {
        Delivery delivery = attemptOf(exchange).delivery;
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

    /** No step led here when a bean or a template calls the mapper, so the steps around the call are not watched. */
    private Attempt attemptOf(Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position != null) {
            return position.within();
        }
        UserCodeCall call = callOnThisThread();
        return call != null ? join(call, exchange) : beginMidway(exchange);
    }

    /** For an exchange that has come to a step that may lead to a mapper. */
    Attempt beginUnwatched(Exchange exchange) {
        UserCodeCall call = callOnThisThread();
        if (call != null) {
            return join(call, exchange);
        }
        Attempt root = begin(exchange);
        if (isPartOfSplit(exchange)) {
            root.delivery.doubt(UNWATCHED_PART);
        }
        return root;
    }

    /** A bean's send is part of its step's delivery, and begins one if it may reach a mapper, even on another thread. */
    void sendsOutsideDelivery(Exchange exchange, Endpoint endpoint) {
        UserCodeCall call = callOnThisThread();
        if (call != null && (DeliveryPosition.of(call.exchange) != null || reach.from(endpoint))) {
            join(call, exchange);
        } else if (call == null && exchange.getUnitOfWork() == null) {
            Attempt latest = LatestWork.inOpenDelivery();
            if (latest != null && equals(latest.delivery.tracker) && CallStack.sendsFromRoute()) {
                DeliveryPosition.enter(exchange, new Attempt(latest.delivery, latest, null, null));
            }
        }
    }

    private @Nullable UserCodeCall callOnThisThread() {
        return ifOwn(UserCodeCall.current());
    }

    private @Nullable UserCodeCall ifOwn(@Nullable UserCodeCall call) {
        return call != null && call.step.belongsTo(this) ? call : null;
    }

    private Attempt join(UserCodeCall call, Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(call.exchange);
        Attempt within = position != null ? position.within() : beginAt(call);
        if (position == null) {
            call.began(within);
            reach.learnOfCallFrom(call.step.node());
        }
        return exchange.equals(call.exchange) ? within : call.adopt(exchange, within);
    }

    /** The step's exchange may itself have been sent by a bean, to which the records go back. */
    private Attempt beginAt(UserCodeCall call) {
        UserCodeCall outer = ifOwn(call.outer());
        if (outer == null) {
            return beginMidway(call.exchange);
        }
        Attempt within = join(outer, call.exchange);
        doubtIfCopy(call.exchange, within.delivery);
        return within;
    }

    private Attempt beginMidway(Exchange exchange) {
        Attempt root = begin(exchange);
        doubtIfCopy(exchange, root.delivery);
        running.endWithOriginal(exchange, root, () -> root.delivery.doubt(UNWATCHED_COPY));
        return root;
    }

    private static void doubtIfCopy(Exchange exchange, Delivery delivery) {
        if (isPartOfSplit(exchange)) {
            delivery.doubt(UNWATCHED_PART);
        } else if (isAwaitedCopy(exchange)) {
            delivery.doubt(UNWATCHED_COPY);
        }
    }

    Attempt begin(Exchange exchange) {
        listen();
        Attempt root = new Delivery(this, exchange).root;
        running.add(exchange, root);
        SurroundingTransaction.await(root);
        DeliveryPosition.enter(exchange, root);
        return root;
    }

    private static boolean isPartOfSplit(Exchange exchange) {
        return exchange.getProperty(ExchangePropertyKey.STREAM_CACHE_UNIT_OF_WORK) instanceof UnitOfWork whole
                && !whole.equals(exchange.getUnitOfWork());
    }

    /** As in enrich, a recipient list, a circuit breaker, or a queue that replies: the records go on in the original. */
    private static boolean isAwaitedCopy(Exchange exchange) {
        return exchange.getProperty(ExchangePropertyKey.CORRELATION_ID) instanceof String original
                && !original.equals(exchange.getExchangeId())
                && (exchange.getPattern().isOutCapable()
                        || exchange.getProperty(ExchangePropertyKey.RECIPIENT_LIST_ENDPOINT) != null
                        || exchange.getProperty(ExchangePropertyKey.TRY_ROUTE_BLOCK) != null);
    }

    private void listen() {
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
