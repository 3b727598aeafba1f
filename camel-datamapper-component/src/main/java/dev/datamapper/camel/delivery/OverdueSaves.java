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

    private record Waiting(String mapping, long since) {}

    private final Map<Delivery, Waiting> oldestFirst = new LinkedHashMap<>();

    synchronized void watch(Delivery delivery, String mapping) {
        report(PATIENCE);
        oldestFirst.put(delivery, new Waiting(mapping, System.nanoTime()));
    }

    synchronized void forget(Delivery delivery) {
        oldestFirst.remove(delivery);
    }

    synchronized void report(Duration olderThan) {
        for (Iterator<Map.Entry<Delivery, Waiting>> all = oldestFirst.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Delivery, Waiting> next = all.next();
            if (System.nanoTime() - next.getValue().since < olderThan.toNanos()) {
                return;
            }
            LOG.warn(
                    "The new parameter values of {} were not saved so far, because exchange {} has not ended:"
                            + " it is still running, or a queue, resequencer or aggregator holds it or has dropped it",
                    next.getValue().mapping,
                    next.getKey().exchangeId);
            all.remove();
        }
    }
}
