package dev.datamapper.camel.delivery;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.AsyncCallback;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.NamedNode;
import org.apache.camel.PooledExchange;
import org.apache.camel.Processor;
import org.apache.camel.model.EnrichDefinition;
import org.apache.camel.model.LogDefinition;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.StopDefinition;
import org.apache.camel.processor.RoutingSlip;
import org.apache.camel.processor.aggregate.AggregateProcessor;
import org.apache.camel.spi.ErrorHandlerAware;
import org.apache.camel.spi.WrapAwareProcessor;
import org.apache.camel.support.processor.DelegateAsyncProcessor;
import org.jspecify.annotations.Nullable;

/**
 * Stands between a route's step and its error handler, and so sees how each attempt really ended. An exchange that
 * neither comes from a saving mapper nor may lead to one passes untouched.
 */
final class WatchedRouteStep extends DelegateAsyncProcessor implements WrapAwareProcessor, ErrorHandlerAware {

    private static final String NOWHERE = "passed it on to nothing";

    private final DeliveryTracker tracker;
    private final NamedNode node;
    private final Processor step;
    private final RouteStepOptions options;
    private final boolean firstOfRoute;
    private final AtomicBoolean leavesWorkBehind = new AtomicBoolean();
    private volatile SavingMapperSearch.@Nullable Answer reach;
    private volatile @Nullable Boolean skipsByAnnotation;

    /** @param target the step, perhaps within other interceptors */
    WatchedRouteStep(DeliveryTracker tracker, NamedNode node, Processor target, Processor step) {
        super(target);
        this.tracker = tracker;
        this.node = node;
        this.step = step;
        this.options = RouteStepOptions.of(tracker.context, node);
        this.firstOfRoute = isFirstOfRoute(node);
    }

    @Override
    public boolean process(Exchange exchange, AsyncCallback callback) {
        SavingMapperSearch.Answer ahead = reach();
        boolean idle = tracker.open.get() == 0;
        DeliveryPosition position = idle && !ahead.leadsToMapper() ? null : DeliveryPosition.of(exchange);
        if (position == null) {
            return processOutsideDelivery(ahead, idle, exchange, callback);
        }
        Attempt within = position.within();
        QueuedCopy queued = within.queued;
        if (queued != null && !queued.mayStart()) {
            exchange.setException(new RejectedExecutionException(
                    "it was missing from its queue, so a later run has taken over its changes"));
            callback.done(true);
            return true;
        } else if (ahead.leadsToMapper() && within.closesCycle() && within.delivery.endsAtCycle(within)) {
            Attempt nextPass = tracker.starts.begin(exchange);
            within.delivery.handOverTo(nextPass.delivery);
            return watch(nextPass, exchange, callback);
        }
        return watch(within, exchange, callback);
    }

    private boolean processOutsideDelivery(
            SavingMapperSearch.Answer ahead, boolean idle, Exchange exchange, AsyncCallback callback) {
        UndecidedStep around = tracker.undecided.around(exchange);
        if (around == null && ahead.inRouteToMapper()) {
            tracker.notes.inherit(exchange, node);
            if (firstOfRoute) {
                tracker.outsideSends.entersRoute(exchange, ahead.route());
            }
        }
        Attempt followed = around != null && (ahead.leadsToMapper() || around.isFollowed())
                ? tracker.starts.follow(exchange, around)
                : null;
        if (followed != null || ahead.leadsToMapper()) {
            return watch(
                    followed != null
                            ? followed
                            : tracker.starts.beginUnwatched(exchange, tracker.starts.callOnThisThread()),
                    exchange,
                    callback);
        } else if (!idle) {
            LatestWork.forget();
        }
        AsyncCallback next = ahead.inRouteToMapper() ? notingFailure(exchange, callback) : callback;

        if (around == null && ahead.reach() == Reach.NEVER) {
            return run(exchange, next);
        }
        UndecidedStep undecided = new UndecidedStep(tracker, this, exchange, around, next);
        tracker.undecided.began(undecided);
        if (ahead.reach() == Reach.UNDECIDED && losesTrackOfCopy(undecided)) {
            undecided.handsOn();
            tracker.notes.doubtCopiesOf(node, step, describe(UndecidedStep.HANDED_ON));
        }
        return run(exchange, undecided);
    }

    /** What an aggregator or a resequencer lets out could be taken for a part of a later step around it. */
    private boolean losesTrackOfCopy(UndecidedStep undecided) {
        return switch (options.eip()) {
            case WIRE_TAP -> !undecided.isAllOfItsWork();
            case AGGREGATE, RESEQUENCE -> undecided.around != null || !undecided.isAllOfItsWork();
            default -> false;
        };
    }

    private static boolean isFirstOfRoute(NamedNode node) {
        return node.getParent() instanceof RouteDefinition route
                && route.getOutputs().stream()
                        .takeWhile(before -> !before.equals(node))
                        .allMatch(ProcessorDefinition::isAbstract);
    }

    private boolean run(Exchange exchange, AsyncCallback callback) {
        return options.runsUserCode()
                ? UserCodeCall.run(this, processor, exchange, callback)
                : processor.process(exchange, callback);
    }

    /** A step before the mapper carries none of its records, but a message that fails there must be remembered. */
    private AsyncCallback notingFailure(Exchange exchange, AsyncCallback callback) {
        Throwable caughtBefore = ExchangeFailures.caught(exchange);
        return sync -> {
            if (ExchangeFailures.since(caughtBefore, exchange) != null) {
                tracker.failed.add(ArrivedMessage.of(exchange));
            }
            callback.done(sync);
        };
    }

    /** Camel calls this in a transaction, and a step that is not watched must not be made to wait for a callback. */
    @Override
    public void process(Exchange exchange) throws Exception {
        if (DeliveryPosition.of(exchange) == null
                && !options.runsUserCode()
                && !leadsToMapper()
                && !reach().inRouteToMapper()
                && tracker.undecided.around(exchange) == null) {
            processor.process(exchange);
        } else {
            super.process(exchange);
        }
    }

    boolean leadsToMapper() {
        return reach().leadsToMapper();
    }

    private SavingMapperSearch.Answer reach() {
        SavingMapperSearch.Answer answer = reach;
        if (answer == null || !tracker.reach.stillHolds(answer)) {
            // A split or loop before the mapper may leave out a piece of the data that it puts together.
            boolean gathers = options.repeats() && node.getParent() instanceof RouteDefinition;
            answer = tracker.reach.from(node, gathers || options.doubt() != null);
            reach = answer;
        }
        return answer;
    }

    private boolean watch(Attempt within, Exchange exchange, AsyncCallback callback) {
        Attempt attempt = begin(within, exchange);
        long started = startTime();
        try {
            return run(exchange, sync -> {
                end(attempt, exchange, started);
                callback.done(sync);
            });
        } catch (RuntimeException | Error e) {
            attempt.fail("it failed with " + e.getClass().getName());
            throw e;
        }
    }

    long startTime() {
        return options.timeoutMillis() > 0 ? System.nanoTime() : 0;
    }

    Attempt begin(Attempt within, Exchange exchange) {
        Attempt failed = within.lastThrown;
        if (failed != null && within.step != null && within.step.options.failsOver()) {
            failed.replace();
        }
        within.passedOn = true;
        Attempt attempt = new Attempt(within.delivery, within, this, null);
        attempt.delivery.hold();
        if (options.doubt() != null) {
            attempt.delivery.doubt(options.doubt());
            if (!leavesWorkBehind.getAndSet(true)) {
                // Its copies may start when no delivery is open, and must be seen all the same.
                tracker.open.incrementAndGet();
            }
        }
        if (options.runsUserCode() && skipsByAnnotation()) {
            attempt.delivery.doubt(describe("has an annotation that may skip endpoints without a trace"));
        }
        if (exchange instanceof PooledExchange) {
            checkNotEmptied(attempt, exchange);
            if (options.eip() == Eip.CIRCUIT_BREAKER) {
                // From its second use on, the breaker may take the exchange for its own copy, and end it too soon.
                tracker.running.add(exchange, attempt);
            }
        }
        if (options.eip() == Eip.WIRE_TAP) {
            QueuedCopy.expect(attempt, exchange);
        } else if (options.eip() == Eip.RESEQUENCE) {
            QueuedCopy.offer(attempt, exchange);
        } else if (step instanceof AggregateProcessor aggregator) {
            AggregatedDeliveries.keepFor(aggregator, tracker);
            attempt.goesOnLater();
        } else if (options.eip() == Eip.ON_COMPLETION) {
            attempt.goesOnLater();
        }
        DeliveryPosition.enter(exchange, attempt);
        return attempt;
    }

    private boolean skipsByAnnotation() {
        Boolean skips = skipsByAnnotation;
        if (skips == null) {
            skips = RoutingAnnotations.maySkipDestinations(tracker.context, node);
            skipsByAnnotation = skips;
        }
        return skips;
    }

    private void checkNotEmptied(Attempt attempt, Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position != null && position.emptied()) {
            attempt.leavesEmpty = true;
            if (!(node instanceof LogDefinition || node instanceof StopDefinition)) {
                attempt.delivery.doubt(describe("got a pooled exchange that a circuit breaker had emptied"));
            }
        }
    }

    void end(Attempt attempt, Exchange exchange, long started) {
        String missing = missingEvidence(attempt, exchange, started);
        String failure = ExchangeFailures.of(exchange);
        QueuedCopy copy = attempt.queued;
        if (options.eip() == Eip.CIRCUIT_BREAKER && exchange instanceof PooledExchange) {
            attempt.leavesEmpty = exchange.getMessage().getBody() == null;
            tracker.running.withdraw(exchange, attempt);
        }
        DeliveryPosition.leave(exchange, attempt, failure != null || missing == null ? failure : describe(missing));
        if (copy != null && exchange.getException() != null) {
            copy.release();
        }
        attempt.delivery.release();
    }

    private @Nullable String missingEvidence(Attempt attempt, Exchange exchange, long started) {
        QueuedCopy copy = attempt.queued;
        return switch (options.eip()) {
            case PASSES_ON, AGGREGATE -> attempt.passedOn ? null : NOWHERE;
            case FANS_OUT -> hasTimedOut(started) ? "reached its timeout" : hadNoDestination(attempt) ? NOWHERE : null;
            case LOOP -> ranAllRounds(exchange) ? null : "ended early";
            case CIRCUIT_BREAKER ->
                attempt.passedOn && ranItsOwnSteps(exchange) ? null : "was open, timed out or fell back";
            case SAMPLE -> exchange.isRouteStop() ? "dropped it" : null;
            case RESEQUENCE -> copy != null && copy.closeOffer(exchange) ? null : "dropped it";
            case IN_LINE, WIRE_TAP, ON_COMPLETION, SAGA, UNKNOWN -> null;
        };
    }

    /** For a step that has ended without a failure, and without being watched: why it may have lost data all the same. */
    @Nullable
    String doubtUnwatched(Exchange exchange, long started) {
        boolean mayHaveDropped = switch (options.eip()) {
            case FANS_OUT -> hasTimedOut(started);
            case LOOP -> !ranAllRounds(exchange);
            case CIRCUIT_BREAKER -> !ranItsOwnSteps(exchange);
            case SAMPLE -> exchange.isRouteStop();
            case AGGREGATE, RESEQUENCE -> true;
            case IN_LINE, PASSES_ON, WIRE_TAP, ON_COMPLETION, SAGA, UNKNOWN -> false;
        };
        return mayHaveDropped ? describe("may have dropped a part of it") : options.doubt();
    }

    boolean givesNoEvidence() {
        return options.doubt() != null;
    }

    /** A split without parts has nothing to deliver, and neither has any step before the mapper. */
    private boolean hadNoDestination(Attempt attempt) {
        return !attempt.passedOn && !options.repeats() && !attempt.delivery.isExcusing();
    }

    private boolean hasTimedOut(long started) {
        return options.timeoutMillis() > 0
                && TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started) >= options.timeoutMillis();
    }

    /** A loop on a condition has no size, and is cut short only while Camel stops. */
    private static boolean ranAllRounds(Exchange exchange) {
        if (exchange.getProperty(ExchangePropertyKey.LOOP_SIZE) instanceof Integer size) {
            return exchange.isRouteStop()
                    || exchange.getProperty(ExchangePropertyKey.LOOP_INDEX, -1, Integer.class) + 1 >= size;
        }
        return !exchange.getContext().isStopping();
    }

    private static boolean ranItsOwnSteps(Exchange exchange) {
        return Boolean.TRUE.equals(
                exchange.getProperty(ExchangePropertyKey.CIRCUIT_BREAKER_RESPONSE_SUCCESSFUL_EXECUTION));
    }

    String describe(String what) {
        return node.getShortName() + " '" + node.getId() + "' " + what;
    }

    /** Whether one part, round or branch can move a value past the data of another. */
    boolean repeats() {
        return options.repeats() || (options.branches() && reach().reach() != Reach.NEVER);
    }

    boolean makesSeveral() {
        return options.repeats() || options.branches();
    }

    boolean routeLeadsToMapper() {
        return reach().route() == Reach.LEADS_TO_MAPPER;
    }

    boolean isOnlyWay() {
        return reach().onlyWay();
    }

    boolean waitsForCopies() {
        return options.eip() == Eip.FANS_OUT
                || options.eip() == Eip.CIRCUIT_BREAKER
                || node instanceof EnrichDefinition;
    }

    boolean followsSlip() {
        return step instanceof RoutingSlip;
    }

    boolean runsUserCode() {
        return options.runsUserCode();
    }

    boolean belongsTo(DeliveryTracker other) {
        return tracker.equals(other);
    }

    NamedNode node() {
        return node;
    }

    @Override
    public Processor getWrapped() {
        return step;
    }

    /** A split or multicast gives its route's error handler to its parts, and must get it as if nothing stood between. */
    @Override
    public void setErrorHandler(Processor errorHandler) {
        if (processor instanceof ErrorHandlerAware aware) {
            aware.setErrorHandler(errorHandler);
        }
    }

    @Override
    public @Nullable Processor getErrorHandler() {
        return processor instanceof ErrorHandlerAware aware ? aware.getErrorHandler() : null;
    }

    @Override
    public String toString() {
        return processor.toString();
    }
}
