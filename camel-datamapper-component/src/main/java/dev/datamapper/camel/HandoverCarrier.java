package dev.datamapper.camel;

import dev.datamapper.engine.Handover;
import java.lang.ref.WeakReference;
import java.util.List;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.jspecify.annotations.Nullable;

/** Takes what one endpoint knew of its result to the next, whatever the route does to the body between them. */
final class HandoverCarrier {
    private static final String PROPERTY = "CamelDataMapperHandover";

    /** The body is held weakly, since the route may be done with a large one long before the exchange ends. */
    private record Kept(WeakReference<@Nullable Object> body, Handover handover) {}

    private HandoverCarrier() {}

    /** Bytes carry their handover themselves, but what is sensitive or doubtful must outlast them. */
    static void note(Exchange exchange, @Nullable Object result, Handover handover) {
        if (!(result instanceof MappedBytes) || handover.mattersToAnotherBody()) {
            keep(exchange, result, handover);
        }
    }

    /** For one of several files, whose exchange has a copy of what was noted of them all. */
    static void replace(Exchange exchange, @Nullable Object file, Handover handover) {
        exchange.removeProperty(PROPERTY);
        note(exchange, file, handover);
    }

    /** Notes that this is the same result in another form, which may become the body. */
    static <T> T noteCopy(@Nullable Exchange exchange, T copy, MappedBytes result) {
        Handover handover = result.handover();
        if (exchange != null && handover != null && handover.saysMoreThanJson()) {
            keep(exchange, copy, handover);
        }
        return copy;
    }

    private static void keep(Exchange exchange, @Nullable Object body, Handover handover) {
        exchange.setProperty(PROPERTY, new Kept(new WeakReference<>(body), handover));
    }

    @SuppressWarnings("ReferenceEquality") // An equal body may be someone else's.
    static @Nullable Handover of(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        if ((body instanceof MappedStream stream ? stream.result() : body) instanceof MappedBytes bytes) {
            return bytes.handover();
        }
        if (!(exchange.getProperty(PROPERTY) instanceof Kept kept)) {
            return null;
        }
        Object result = kept.body.get();
        if (body != null && result == body) {
            return kept.handover;
        }
        return result instanceof List<?> records
                        && exchange.getProperty(ExchangePropertyKey.SPLIT_INDEX) instanceof Integer index
                        && index < records.size()
                        && records.get(index) == body
                ? kept.handover.forRecord(index)
                : kept.handover.forAnotherBody();
    }
}
