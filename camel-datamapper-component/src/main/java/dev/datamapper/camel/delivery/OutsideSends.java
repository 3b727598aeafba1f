package dev.datamapper.camel.delivery;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.MultipleConsumersSupport;
import org.apache.camel.Route;
import org.apache.camel.spi.UnitOfWork;
import org.apache.camel.support.ExchangeHelper;
import org.jspecify.annotations.Nullable;

/** Decides what a send means whose exchange is in no delivery: it joins its sender's, begins one, or speaks against saving. */
final class OutsideSends {
    static final String UNFOLLOWED_CALLER =
            "its result goes back to code that cannot be followed, such as an aggregation strategy, so make the mapper a step of that route";

    private final DeliveryTracker tracker;

    /** The ids of the requests that were heard going to a queue, for as long as a copy refers to them. */
    private final Set<String> heardRequests =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    OutsideSends(DeliveryTracker tracker) {
        this.tracker = tracker;
    }

    /** A send begins a delivery if it leads to a mapper, even on another thread. A bean's is part of its step's. */
    void start(Exchange exchange, Endpoint endpoint) {
        if (exchange.getPattern().isOutCapable() && isQueue(endpoint) && tracker.reach.from(endpoint) != Reach.NEVER) {
            heardRequests.add(exchange.getExchangeId());
        }
        UndecidedStep around = tracker.undecided.around(exchange);
        UserCodeCall call = tracker.starts.callOnThisThread();
        if (around != null) {
            sendsUndecided(exchange, endpoint, around);
        } else if (call != null) {
            sendsFromCall(exchange, endpoint, call);
        } else if (exchange.getUnitOfWork() == null) {
            sendsBetweenSteps(exchange, endpoint);
        }
    }

    private void sendsUndecided(Exchange exchange, Endpoint endpoint, UndecidedStep around) {
        Reach ahead = tracker.reach.from(endpoint);
        if (ahead == Reach.LEADS_TO_MAPPER) {
            tracker.reach.learnOfCallFrom(around.step.node());
        }
        if (ahead == Reach.LEADS_TO_MAPPER || around.isFollowed()) {
            tracker.starts.follow(exchange, around);
        } else if (ahead == Reach.UNDECIDED && isQueue(endpoint)) {
            if (mayWaitForReply(exchange, endpoint) || !around.isAllOfItsWork()) {
                around.handsOn();
                tracker.notes.doubt(exchange.getExchangeId(), around.step.describe(UndecidedStep.HANDED_ON));
            }
        }
    }

    private void sendsFromCall(Exchange exchange, Endpoint endpoint, UserCodeCall call) {
        Reach ahead = tracker.reach.from(endpoint);
        if (DeliveryPosition.of(call.exchange) != null
                || ahead == Reach.LEADS_TO_MAPPER
                || (ahead == Reach.UNDECIDED && call.step.routeLeadsToMapper())) {
            tracker.starts.join(call, exchange);
        } else if (ahead == Reach.UNDECIDED) {
            tracker.notes.doubt(exchange.getExchangeId(), call.step.describe(UndecidedStep.HANDED_ON));
        }
    }

    private static boolean mayWaitForReply(Exchange exchange, Endpoint queue) {
        return exchange.getPattern().isOutCapable()
                || exchange.getProperty(Exchange.ASYNC_WAIT) != null
                || queue.getEndpointUri().contains("waitForTaskToComplete");
    }

    private void sendsBetweenSteps(Exchange exchange, Endpoint endpoint) {
        Reach ahead = tracker.reach.from(endpoint);
        boolean unfollowed = (ahead == Reach.LEADS_TO_MAPPER || (ahead == Reach.UNDECIDED && isQueue(endpoint)))
                && CallStack.returnsToUnfollowedCode();
        Attempt latest = latestOnThisThread();
        if (latest != null && CallStack.sendsFromRoute()) {
            DeliveryPosition.enter(exchange, new Attempt(latest.delivery, latest, null, null));
            if (unfollowed && ahead == Reach.LEADS_TO_MAPPER) {
                latest.delivery.doubt(UNFOLLOWED_CALLER);
            }
        } else if (unfollowed) {
            tracker.notes.doubt(exchange.getExchangeId(), UNFOLLOWED_CALLER);
        }
    }

    /** The mapper may run on another thread, where the stack no longer shows who gets its result. */
    void entersRoute(Exchange exchange, Reach ahead) {
        if (isUnheardRequest(exchange)) {
            tracker.notes.doubt(exchange.getExchangeId(), DeliveryPosition.QUEUED_UNHEARD);
        } else if (exchange.getProperty(ExchangePropertyKey.TO_ENDPOINT) != null
                && (ahead == Reach.LEADS_TO_MAPPER || mayBeSentWithinAnother(exchange))
                && CallStack.returnsToUnfollowedCode()) {
            tracker.notes.doubt(exchange.getExchangeId(), UNFOLLOWED_CALLER);
        }
    }

    /** Its reply may go back into any route. A queue with several consumers runs copies that do not know the request. */
    private boolean isUnheardRequest(Exchange exchange) {
        String original = exchange.getPattern().isOutCapable() ? ExchangeCopies.originalOf(exchange) : null;
        Route route = original == null ? null : ExchangeHelper.getRoute(exchange);
        return route != null
                && isQueue(route.getEndpoint())
                && !(route.getEndpoint() instanceof MultipleConsumersSupport topic
                        && topic.isMultipleConsumersSupported())
                && !heardRequests.contains(original);
    }

    private boolean isQueue(Endpoint endpoint) {
        return EndpointKind.of(tracker.context, endpoint) == EndpointKind.QUEUE;
    }

    /** Spares most exchanges of routes with computed endpoints the look at the stack. */
    private boolean mayBeSentWithinAnother(Exchange exchange) {
        UnitOfWork work = exchange.getUnitOfWork();
        return work != null
                && work.routeStackLevel() <= 1
                && tracker.context.getInflightRepository().size() > 1;
    }

    /** Null for a send that no route has made, or that can have nothing to do with a mapper. */
    @Nullable
    AsyncSend asyncSend(Runnable task) {
        UserCodeCall call = tracker.starts.callOnThisThread();
        if (call != null) {
            DeliveryPosition position = DeliveryPosition.of(call.exchange);
            return new AsyncSend(tracker, task, position == null ? null : position.within(), call.step);
        }
        return tracker.hasListener() && CallStack.isInRoute()
                ? new AsyncSend(tracker, task, latestOnThisThread(), null)
                : null;
    }

    private @Nullable Attempt latestOnThisThread() {
        Attempt latest = LatestWork.inOpenDelivery();
        return latest != null && tracker.equals(latest.delivery.tracker) ? latest : null;
    }
}
