package dev.datamapper.camel.delivery;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** The innermost {@link UndecidedStep} of each exchange, by its id, which is all that a copy knows of its original. */
final class UndecidedSteps {
    private final Map<String, UndecidedStep> running = new ConcurrentHashMap<>();

    /** Copies that have lost their original's id, as to {@code removeProperties}, with the steps that wait for them. */
    private final Map<String, WeakReference<UndecidedStep>> strays = Collections.synchronizedMap(new WeakHashMap<>());

    private volatile boolean hasStrays;

    boolean isEmpty() {
        return running.isEmpty();
    }

    void began(UndecidedStep step) {
        running.put(step.exchangeId, step);
    }

    void ended(UndecidedStep step) {
        UndecidedStep around = step.around;
        if (around != null && around.exchangeId.equals(step.exchangeId)) {
            running.replace(step.exchangeId, step, around);
        } else {
            running.remove(step.exchangeId, step);
        }
        if (around != null
                && !around.exchangeId.equals(step.exchange.getExchangeId())
                && !around.exchangeId.equals(ExchangeCopies.originalOf(step.exchange))) {
            hasStrays = true;
            strays.put(step.exchange.getExchangeId(), new WeakReference<>(around));
        }
    }

    @Nullable
    UndecidedStep around(Exchange exchange) {
        if (running.isEmpty()) {
            return null;
        }
        UndecidedStep own = running.get(exchange.getExchangeId());
        if (own != null) {
            return own;
        }
        WeakReference<UndecidedStep> stray = hasStrays ? strays.get(exchange.getExchangeId()) : null;
        if (stray != null) {
            return stray.get();
        }
        String original = ExchangeCopies.originalOf(exchange);
        UndecidedStep waiting = original == null ? null : running.get(original);
        return waiting != null
                        && waiting.step.waitsForCopies()
                        && !ExchangeCopies.hasPassedQueue(exchange, waiting.exchange)
                ? waiting
                : null;
    }
}
