package dev.datamapper.camel.delivery;

import org.apache.camel.AsyncCallback;
import org.apache.camel.AsyncProcessor;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/**
 * A step that is running a bean or a processor. Nothing but the thread ties an exchange that such code makes to the step's
 * own, where its records go on.
 */
final class UserCodeCall implements AsyncCallback {
    private static final ThreadLocal<@Nullable UserCodeCall> CURRENT = new ThreadLocal<>();

    final WatchedRouteStep step;
    final Exchange exchange;

    private final AsyncCallback callback;
    private boolean ended;

    /** Set where the delivery began during the call, so that nothing else watches the step. */
    private @Nullable Attempt begun;

    private @Nullable Exchange sent;
    private @Nullable Attempt sending;

    private UserCodeCall(WatchedRouteStep step, Exchange exchange, AsyncCallback callback) {
        this.step = step;
        this.exchange = exchange;
        this.callback = callback;
    }

    static boolean run(WatchedRouteStep step, AsyncProcessor code, Exchange exchange, AsyncCallback callback) {
        UserCodeCall outer = CURRENT.get();
        UserCodeCall call = new UserCodeCall(step, exchange, callback);
        CURRENT.set(call);
        try {
            return code.process(exchange, call);
        } finally {
            CURRENT.set(outer);
        }
    }

    static @Nullable UserCodeCall current() {
        UserCodeCall call = CURRENT.get();
        return call == null || call.ended ? null : call;
    }

    void began(Attempt root) {
        begun = root;
    }

    /** Makes an exchange of the code's own part of the step's work. */
    Attempt adopt(Exchange own, Attempt within) {
        endSend();
        Attempt attempt = new Attempt(within.delivery, within, null, null);
        sent = own;
        sending = attempt;
        DeliveryPosition.enter(own, attempt);
        return attempt;
    }

    /** An exception that came back to the code is its own to judge, unless a mapper's records went with it. */
    private void endSend() {
        if (sent == null || sending == null) {
            return;
        }
        String failure = ExchangeFailures.of(sent);
        if (sent.getException() != null && !sending.hasMapped()) {
            sending.replace();
        } else if (failure != null) {
            sending.fail(failure);
        }
        if (sent.getUnitOfWork() == null) {
            DeliveryPosition.remove(sent);
        }
        sent = null;
    }

    @Override
    public void done(boolean sync) {
        ended = true;
        endSend();
        if (begun != null) {
            String failure = ExchangeFailures.of(exchange);
            if (failure != null) {
                begun.fail(failure);
            }
        }
        callback.done(sync);
    }
}
