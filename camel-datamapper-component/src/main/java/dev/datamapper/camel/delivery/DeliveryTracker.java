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
import org.apache.camel.PollingConsumer;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.Service;
import org.apache.camel.spi.InterceptStrategy;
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
    final UndecidedSteps undecided = new UndecidedSteps();
    final EarlyNotes notes = new EarlyNotes();

    /** What a polling consumer takes from a queue is missing there, and yet may be on its way. */
    volatile boolean hasPolledQueue;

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
                public void onContextStarting(CamelContext camel) {
                    TemplatePools.install(tracker, camel.getExecutorServiceManager());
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
                            && tracker.reach.mayLeadFrom(route)) {
                        consumer.setExceptionHandler(tracker.failed.around(consumer.getExceptionHandler()));
                    } else if (service instanceof PollingConsumer polling
                            && EndpointKind.of(camel, polling.getEndpoint()) == EndpointKind.QUEUE) {
                        tracker.hasPolledQueue = true;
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
            if (route != null && reach.mayLeadFrom(route)) {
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
        Attempt followed = follow(exchange, undecided.around(exchange));
        if (followed != null) {
            return followed;
        }
        UserCodeCall call = callOnThisThread();
        return call != null ? join(call, exchange) : beginMidway(exchange);
    }

    /** Makes a delivery of the steps that the exchange is in; null where there are none. */
    @Nullable
    Attempt follow(Exchange exchange, @Nullable UndecidedStep around) {
        Attempt within = around == null ? null : around.follow();
        if (within != null) {
            DeliveryPosition.enter(exchange, within);
        } else if (around != null) {
            notes.doubt(exchange.getExchangeId(), UNWATCHED_COPY);
        }
        return within;
    }

    /** For an exchange that has come to a step that may lead to a mapper. */
    Attempt beginUnwatched(Exchange exchange, @Nullable UserCodeCall call) {
        if (call != null) {
            return join(call, exchange);
        }
        Attempt root = begin(exchange);
        if (ExchangeCopies.isPartOfSplit(exchange)) {
            root.delivery.doubt(UNWATCHED_PART);
        }
        return root;
    }

    /** A send begins a delivery if it leads to a mapper, even on another thread. A bean's is part of its step's. */
    void sendsOutsideDelivery(Exchange exchange, Endpoint endpoint) {
        UndecidedStep around = undecided.around(exchange);
        UserCodeCall call = callOnThisThread();
        if (around != null) {
            sendsUndecided(exchange, endpoint, around);
        } else if (call != null) {
            sendsFromCall(exchange, endpoint, call);
        } else if (exchange.getUnitOfWork() == null) {
            sendsBetweenSteps(exchange, endpoint);
        }
    }

    private void sendsUndecided(Exchange exchange, Endpoint endpoint, UndecidedStep around) {
        Reach ahead = reach.from(endpoint);
        if (ahead == Reach.LEADS_TO_MAPPER) {
            reach.learnOfCallFrom(around.step.node());
        }
        if (ahead == Reach.LEADS_TO_MAPPER || around.isFollowed()) {
            follow(exchange, around);
        } else if (ahead == Reach.UNDECIDED && EndpointKind.of(context, endpoint) == EndpointKind.QUEUE) {
            if (mayWaitForReply(exchange, endpoint) || !around.isAllOfItsWork()) {
                around.handsOn();
                notes.doubt(exchange.getExchangeId(), around.step.describe(UndecidedStep.HANDED_ON));
            }
        }
    }

    private void sendsFromCall(Exchange exchange, Endpoint endpoint, UserCodeCall call) {
        Reach ahead = reach.from(endpoint);
        if (DeliveryPosition.of(call.exchange) != null
                || ahead == Reach.LEADS_TO_MAPPER
                || (ahead == Reach.UNDECIDED && call.step.routeLeadsToMapper())) {
            join(call, exchange);
        } else if (ahead == Reach.UNDECIDED) {
            notes.doubt(exchange.getExchangeId(), call.step.describe(UndecidedStep.HANDED_ON));
        }
    }

    private static boolean mayWaitForReply(Exchange exchange, Endpoint queue) {
        return exchange.getPattern().isOutCapable()
                || exchange.getProperty(Exchange.ASYNC_WAIT) != null
                || queue.getEndpointUri().contains("waitForTaskToComplete");
    }

    /** The mapper may run on another thread, where the stack no longer shows who gets its result. */
    void entersRouteToMapper(Exchange exchange) {
        if (exchange.getProperty(ExchangePropertyKey.TO_ENDPOINT) != null && CallStack.returnsToUnfollowedCode()) {
            notes.doubt(exchange.getExchangeId(), UNFOLLOWED_CALLER);
        }
    }

    private void sendsBetweenSteps(Exchange exchange, Endpoint endpoint) {
        Reach ahead = reach.from(endpoint);
        boolean unfollowed = (ahead == Reach.LEADS_TO_MAPPER
                        || (ahead == Reach.UNDECIDED && EndpointKind.of(context, endpoint) == EndpointKind.QUEUE))
                && CallStack.returnsToUnfollowedCode();
        Attempt latest = latestOnThisThread();
        if (latest != null && CallStack.sendsFromRoute()) {
            DeliveryPosition.enter(exchange, new Attempt(latest.delivery, latest, null, null));
            if (unfollowed && ahead == Reach.LEADS_TO_MAPPER) {
                latest.delivery.doubt(UNFOLLOWED_CALLER);
            }
        } else if (unfollowed) {
            notes.doubt(exchange.getExchangeId(), UNFOLLOWED_CALLER);
        }
    }

    /** Null for a send that no route has made, or that can have nothing to do with a mapper. */
    @Nullable
    AsyncSend asyncSend(Runnable task) {
        UserCodeCall call = callOnThisThread();
        if (call != null) {
            DeliveryPosition position = DeliveryPosition.of(call.exchange);
            return new AsyncSend(this, task, position == null ? null : position.within(), call.step);
        }
        return listener != null && CallStack.isInRoute() ? new AsyncSend(this, task, latestOnThisThread(), null) : null;
    }

    private @Nullable Attempt latestOnThisThread() {
        Attempt latest = LatestWork.inOpenDelivery();
        return latest != null && equals(latest.delivery.tracker) ? latest : null;
    }

    @Nullable
    UserCodeCall callOnThisThread() {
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
        Attempt followed = follow(call.exchange, call.undecided());
        if (followed != null) {
            return followed;
        }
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
        if (ExchangeCopies.isPartOfSplit(exchange)) {
            delivery.doubt(UNWATCHED_PART);
        } else if (ExchangeCopies.isAwaited(exchange)) {
            delivery.doubt(UNWATCHED_COPY);
        }
    }

    Attempt begin(Exchange exchange) {
        listen();
        Attempt root = new Delivery(this, exchange).root;
        running.add(exchange, root);
        SurroundingTransaction.await(root);
        notes.passTo(root.delivery, exchange.getExchangeId());
        notes.passTo(root.delivery, ExchangeCopies.originalOf(exchange));
        DeliveryPosition.enter(exchange, root);
        return root;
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
