package dev.datamapper.camel;

import dev.datamapper.engine.Handover;
import java.lang.ref.WeakReference;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** Takes what one endpoint knew of its result to the next, whatever the route does to the body between them. */
final class Handovers {
    private static final String PROPERTY = "CamelDataMapperHandover";

    /** The body is held weakly, since the route may be done with a large one long before the exchange ends. */
    private record Kept(WeakReference<@Nullable Object> body, Handover handover) {}

    private Handovers() {}

    /** Notes that this body is a run's result, or the same bytes or text in another form. */
    static void note(Exchange exchange, @Nullable Object body, Handover handover) {
        exchange.setProperty(PROPERTY, new Kept(new WeakReference<>(body), handover));
    }

    @SuppressWarnings("ReferenceEquality") // An equal body may be someone else's.
    static @Nullable Handover of(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        if (!(exchange.getProperty(PROPERTY) instanceof Kept kept)) {
            return null;
        }
        return body != null && kept.body.get() == body ? kept.handover : kept.handover.forAnotherBody();
    }
}
