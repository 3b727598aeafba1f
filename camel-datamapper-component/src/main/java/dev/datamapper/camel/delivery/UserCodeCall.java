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
    private final @Nullable UserCodeCall outer;
    private volatile boolean ended;

    /** Set where the delivery began during the call, so that nothing else watches the step. */
    private @Nullable Attempt begun;

    /** Made for the first exchange of the code's own. */
    private @Nullable UserCodeSends sends;

    private UserCodeCall(
            WatchedRouteStep step, Exchange exchange, AsyncCallback callback, @Nullable UserCodeCall outer) {
        this.outer = outer;
        this.step = step;
        this.exchange = exchange;
        this.callback = callback;
    }

    static boolean run(WatchedRouteStep step, AsyncProcessor code, Exchange exchange, AsyncCallback callback) {
        UserCodeCall outer = CURRENT.get();
        UserCodeCall call = new UserCodeCall(step, exchange, callback, outer);
        CURRENT.set(call);
        try {
            return code.process(exchange, call);
        } finally {
            CURRENT.set(outer);
        }
    }

    static @Nullable UserCodeCall current() {
        return unlessEnded(CURRENT.get());
    }

    /** The call on this thread that this one runs within. */
    @Nullable
    UserCodeCall outer() {
        return unlessEnded(outer);
    }

    static @Nullable UserCodeCall unlessEnded(@Nullable UserCodeCall call) {
        return call == null || call.ended ? null : call;
    }

    @Nullable
    UndecidedStep undecided() {
        return callback instanceof UndecidedStep undecided ? undecided : null;
    }

    void began(Attempt root) {
        begun = root;
    }

    /** Makes an exchange of the code's own part of the step's work. */
    Attempt adopt(Exchange own, Attempt within) {
        sends = sends != null ? sends : new UserCodeSends();
        return sends.begin(own, within);
    }

    @Override
    public void done(boolean sync) {
        ended = true;
        if (sends != null) {
            sends.stepEnded(step, exchange);
        }
        if (begun != null) {
            String failure = ExchangeFailures.of(exchange);
            if (failure != null) {
                begun.fail(failure);
            }
        }
        callback.done(sync);
    }
}
