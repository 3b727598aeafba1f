package dev.datamapper.camel;

import dev.datamapper.engine.Handover;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.jspecify.annotations.Nullable;

/** Takes what one endpoint knew of its result to the next, whatever the route does to the body between them. */
final class HandoverCarrier {
    private static final String PROPERTY = "CamelDataMapperHandover";

    /** The body is held weakly, since the route may be done with a large one long before the exchange ends. */
    private record Kept(
            WeakReference<@Nullable Object> body,
            @Nullable Handover handover,
            @Nullable Kept forOtherBodies) {}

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
        exchange.setProperty(PROPERTY, new Kept(new WeakReference<>(body), handover, null));
    }

    /** For what an expression gave, which may become a body, while the present body keeps what is known of it. */
    static void noteBeside(Exchange exchange, @Nullable Object value, Handover handover) {
        if (handover.mattersToAnotherBody()) {
            exchange.setProperty(
                    PROPERTY,
                    new Kept(
                            new WeakReference<>(exchange.getMessage().getBody()),
                            of(exchange),
                            new Kept(new WeakReference<>(value), handover, null)));
        }
    }

    static @Nullable Handover of(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        if ((body instanceof MappedStream stream ? stream.result() : body) instanceof MappedBytes bytes) {
            return bytes.handover();
        }
        return exchange.getProperty(PROPERTY) instanceof Kept kept ? of(exchange, body, kept) : null;
    }

    @SuppressWarnings("ReferenceEquality") // An equal body may be someone else's.
    private static @Nullable Handover of(Exchange exchange, @Nullable Object body, Kept kept) {
        Object result = kept.body.get();
        if (body != null && result == body) {
            return kept.handover;
        }
        Handover handover = kept.handover;
        if (handover != null
                && result instanceof List<?> records
                && exchange.getProperty(ExchangePropertyKey.SPLIT_INDEX) instanceof Integer index
                && index < records.size()
                && records.get(index) == body) {
            return handover.forRecord(index);
        }
        return kept.forOtherBodies != null
                ? of(exchange, body, kept.forOtherBodies)
                : Objects.requireNonNull(handover).forAnotherBody();
    }
}
