package dev.datamapper.camel.delivery;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.camel.Exchange;
import org.apache.camel.spi.BrowsableEndpoint;

/**
 * The copies of one delivery that a queue has taken and that have not started. One that is not in its queue has been
 * discarded or purged, or is just being handed to its consumer; so it is given up only when it is missed twice, and is
 * refused if it starts after all.
 */
final class CopiesInQueues {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);

    private final Map<QueuedCopy, BrowsableEndpoint> waiting = new HashMap<>();
    private Set<QueuedCopy> missed = Set.of();
    private long lastLook;

    synchronized void add(QueuedCopy copy, BrowsableEndpoint queue) {
        waiting.put(copy, queue);
    }

    synchronized void remove(QueuedCopy copy) {
        waiting.remove(copy);
    }

    void giveUpMissing() {
        missedTwice().forEach(QueuedCopy::giveUp);
    }

    private synchronized List<QueuedCopy> missedTwice() {
        if (lastLook != 0 && System.nanoTime() - lastLook < BETWEEN_LOOKS.toNanos()) {
            return List.of();
        }
        lastLook = System.nanoTime();
        Set<String> queued = waiting.values().stream()
                .distinct()
                .flatMap(queue -> queue.getExchanges().stream())
                .map(Exchange::getExchangeId)
                .collect(Collectors.toSet());
        Set<QueuedCopy> before = missed;
        missed = waiting.keySet().stream().filter(copy -> !copy.isAmong(queued)).collect(Collectors.toSet());
        return missed.stream().filter(before::contains).toList();
    }
}
