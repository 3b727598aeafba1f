package dev.datamapper.camel.delivery;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.processor.WireTapProcessor;
import org.jspecify.annotations.Nullable;

/**
 * What speaks against saving for an exchange that is in no delivery, in case it or a copy begins one. A note is kept by the
 * exchange's id, and lasts while the exchange or a copy refers to that.
 */
final class EarlyNotes {
    private record Note(String why, boolean failure) {}

    private final Map<String, Note> notes = Collections.synchronizedMap(new WeakHashMap<>());

    private volatile boolean used;

    /** The copies that these steps make do not know their originals. */
    private final Map<NamedNode, String> copyingSteps = Collections.synchronizedMap(new WeakHashMap<>());

    void doubtCopiesOf(NamedNode node, Processor step, String why) {
        synchronized (copyingSteps) {
            if (copyingSteps.putIfAbsent(node, why) == null && step instanceof WireTapProcessor tap) {
                Processor own = tap.getOnPrepare();
                tap.setOnPrepare(copy -> {
                    if (DeliveryPosition.of(copy) == null) {
                        doubt(copy.getExchangeId(), why);
                    }
                    if (own != null) {
                        own.process(copy);
                    }
                });
            }
        }
    }

    /** A copy takes over what is noted for it, before a step can remove the id of its original. */
    void inherit(Exchange exchange, NamedNode step) {
        if (!used) {
            return;
        }
        Note original = notes.get(ExchangeCopies.originalOf(exchange));
        String ofStep = copyingSteps.get(step.getParent());
        if (original != null) {
            notes.putIfAbsent(exchange.getExchangeId(), original);
        } else if (ofStep != null) {
            doubt(exchange.getExchangeId(), ofStep);
        }
    }

    void doubt(String exchangeId, String why) {
        used = true;
        notes.putIfAbsent(exchangeId, new Note(why, false));
    }

    void fail(String exchangeId, String why) {
        used = true;
        notes.put(exchangeId, new Note(why, true));
    }

    boolean hasAny(Exchange exchange) {
        return used && notes.containsKey(exchange.getExchangeId());
    }

    void passTo(Delivery delivery, @Nullable String exchangeId) {
        Note note = used ? notes.get(exchangeId) : null;
        if (note != null && note.failure) {
            delivery.root.fail(note.why);
        } else if (note != null) {
            delivery.doubt(note.why);
        }
    }
}
