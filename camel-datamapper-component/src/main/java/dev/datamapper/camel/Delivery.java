package dev.datamapper.camel;

import dev.datamapper.state.PendingSave;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Ordered;
import org.apache.camel.SafeCopyProperty;
import org.apache.camel.spi.UnitOfWork;
import org.apache.camel.support.SynchronizationAdapter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An exchange with all the copies that it waits for: the parts of a split or multicast, an enrich, a recipient. New
 * parameter values are saved when the last of them is done, unless something went wrong in any of them.
 */
final class Delivery implements SafeCopyProperty {
    private static final Logger LOG = LoggerFactory.getLogger(Delivery.class);
    private static final String KEY = "CamelDataMapperDelivery";
    private static final String HANDED_OVER = "CamelDataMapperHandedOver";

    private final String rootId;
    private final @Nullable Object aggregatedBy;
    private final List<@Nullable Endpoint> consumers = new ArrayList<>(1);

    /** The exchanges that are under way, by id, each with the saves of its own runs. */
    private final Map<String, List<Save>> underWay = new HashMap<>(2);

    private final List<Save> saves = new ArrayList<>();
    private final ErrorTraces errors = new ErrorTraces();
    private int awaited;
    private @Nullable String obstacle;

    private static final class Save {
        final String mapping;
        final PendingSave action;

        /** How many routes deep the exchange was, or has been since. */
        int depth;

        boolean withdrawn;

        Save(String mapping, PendingSave action, int depth) {
            this.mapping = mapping;
            this.action = action;
            this.depth = depth;
        }
    }

    private Delivery(Exchange root) {
        rootId = root.getExchangeId();
        aggregatedBy = root.getProperty(ExchangePropertyKey.AGGREGATED_CORRELATION_KEY);
    }

    static @Nullable Delivery of(Exchange exchange) {
        return exchange.getExchangeExtension().getSafeCopyProperty(KEY, Delivery.class);
    }

    /** Makes a new exchange part of the delivery that it was copied from, or else the start of its own. */
    static Delivery enter(Exchange exchange) {
        Delivery inherited = of(exchange);
        if (inherited != null && inherited.admit(exchange)) {
            return inherited;
        }
        Delivery delivery = new Delivery(exchange);
        exchange.getExchangeExtension().setSafeCopyProperty(KEY, delivery);
        delivery.await(exchange);
        // The parent of a split may have started before anyone listened, when an endpoint is made on first use.
        if (inherited == null
                && exchange.getProperty(ExchangePropertyKey.STREAM_CACHE_UNIT_OF_WORK) instanceof UnitOfWork parent
                && parent.getRoute() != null) {
            parent.addSynchronization(delivery.newEnd());
        }
        return delivery;
    }

    static void saveAfter(Exchange exchange, String mapping, PendingSave save) {
        Delivery delivery = of(exchange);
        if (delivery == null || !delivery.add(exchange, mapping, save)) {
            enter(exchange).add(exchange, mapping, save);
        }
    }

    @Override
    public SafeCopyProperty safeCopy() {
        return this;
    }

    /** An error handler or {@code doCatch} is about to make an error disappear. */
    synchronized void errorHandled(Exchange exchange) {
        obstruct(exchange, ErrorTraces.dealtWith(exchange));
    }

    synchronized void retried(Exchange exchange) {
        errors.noteRetry(exchange);
    }

    /** A call to a route that failed as a whole may be made again, and its runs must not count twice. */
    synchronized void sent(Exchange exchange) {
        List<Save> own = underWay.getOrDefault(exchange.getExchangeId(), List.of());
        for (int i = own.size() - 1; i >= 0 && own.get(i).depth > depth(exchange); i--) {
            own.get(i).depth = depth(exchange);
            own.get(i).withdrawn |= exchange.getException() != null;
        }
    }

    /** A wire tap has no correlation id, an aggregator adds its key, and a queue has a consumer of its own. */
    private synchronized boolean admit(Exchange copy) {
        boolean waitedFor = copy.removeProperty(HANDED_OVER) != null
                || (copy.getProperty(ExchangePropertyKey.CORRELATION_ID) != null
                        && Objects.equals(
                                aggregatedBy, copy.getProperty(ExchangePropertyKey.AGGREGATED_CORRELATION_KEY))
                        && (consumers.contains(copy.getFromEndpoint())
                                || copy.getPattern().isOutCapable()));
        if (awaited == 0 || !waitedFor) {
            return false;
        }
        await(copy);
        if (!saves.isEmpty()) {
            copy.getExchangeExtension().addOnCompletion(new Handover());
        }
        return true;
    }

    private synchronized boolean add(Exchange exchange, String mapping, PendingSave action) {
        if (awaited == 0) {
            return false;
        }
        if (saves.isEmpty()) {
            errors.excuseSoFar(exchange);
        }
        Save save = new Save(mapping, action, depth(exchange));
        saves.add(save);
        await(exchange).add(save);
        exchange.getExchangeExtension().addOnCompletion(new Handover());
        return true;
    }

    private synchronized List<Save> await(Exchange exchange) {
        return underWay.computeIfAbsent(exchange.getExchangeId(), id -> {
            if (!consumers.contains(exchange.getFromEndpoint())) {
                consumers.add(exchange.getFromEndpoint());
            }
            exchange.getExchangeExtension().addOnCompletion(newEnd());
            return new ArrayList<>();
        });
    }

    private synchronized End newEnd() {
        awaited++;
        return new End();
    }

    private void finish(Exchange exchange) {
        String reason;
        synchronized (this) {
            underWay.remove(exchange.getExchangeId());
            obstruct(exchange, errors.judge(exchange));
            if (--awaited > 0) {
                return;
            }
            reason = obstacle;
        }
        if (saves.isEmpty()) {
            return;
        }
        String mappings = saves.stream().map(save -> save.mapping).distinct().collect(Collectors.joining(", "));
        if (reason != null) {
            LOG.warn(
                    "The new parameter values of {} were not saved, because exchange {} was not delivered: {}",
                    mappings,
                    rootId,
                    reason);
            return;
        }
        try {
            PendingSave.of(saves.stream()
                            .filter(save -> !save.withdrawn)
                            .map(save -> save.action)
                            .toList())
                    .run();
        } catch (RuntimeException e) {
            LOG.error(
                    "Exchange {} was delivered, but the new parameter values of {} could not be saved",
                    rootId,
                    mappings,
                    e);
        }
    }

    /** What went wrong before any mapping does not count, except in a split, where a later part would skip its data. */
    private void obstruct(Exchange exchange, @Nullable String reason) {
        boolean part = !exchange.getExchangeId().equals(rootId)
                && exchange.getProperty(ExchangePropertyKey.SPLIT_INDEX) != null;
        if (obstacle == null && reason != null && (part || !saves.isEmpty())) {
            obstacle = part ? "in one part of a split, " + reason : reason;
        }
    }

    private static int depth(Exchange exchange) {
        UnitOfWork work = exchange.getUnitOfWork();
        return work == null ? 0 : work.routeStackLevel();
    }

    /** Runs last of an exchange's callbacks, so after the consumer has moved or deleted its file. */
    private class End extends SynchronizationAdapter {
        @Override
        public void onDone(Exchange exchange) {
            finish(exchange);
        }

        @Override
        public int getOrder() {
            return Ordered.LOWEST;
        }

        @Override
        public boolean allowHandover() {
            return false;
        }
    }

    /** Does nothing unless {@code seda:} takes it along; then the queued exchange is waited for too. */
    private final class Handover extends End {
        private volatile boolean taken;

        @Override
        public boolean allowHandover() {
            return true;
        }

        @Override
        public void beforeHandover(Exchange target) {
            target.setProperty(HANDED_OVER, true);
            synchronized (Delivery.this) {
                awaited += taken ? 0 : 1;
                taken = true;
            }
        }

        @Override
        public void onDone(Exchange exchange) {
            if (taken) {
                finish(exchange);
            }
        }
    }
}
