package dev.datamapper.camel.delivery;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports saves that are still waiting. A queue or an aggregator that drops an exchange tells nobody. */
final class OverdueSaves {
    private static final Logger LOG = LoggerFactory.getLogger(OverdueSaves.class);
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private record Waiting(String mapping, String exchangeId, long since) {}

    private final Map<Object, Waiting> oldestFirst = new LinkedHashMap<>();

    synchronized void watch(Delivery delivery, String mapping) {
        report(PATIENCE);
        oldestFirst.put(delivery.token, new Waiting(mapping, delivery.exchangeId, System.nanoTime()));
    }

    synchronized void forget(Delivery delivery) {
        oldestFirst.remove(delivery.token);
    }

    synchronized void report(Duration olderThan) {
        for (Iterator<Waiting> all = oldestFirst.values().iterator(); all.hasNext(); ) {
            Waiting next = all.next();
            if (System.nanoTime() - next.since < olderThan.toNanos()) {
                return;
            }
            LOG.warn(
                    "The new parameter values of {} were not saved so far, because exchange {} has not ended:"
                            + " it is still running, or a queue, resequencer or aggregator holds it or has dropped it",
                    next.mapping,
                    next.exchangeId);
            all.remove();
        }
    }
}
