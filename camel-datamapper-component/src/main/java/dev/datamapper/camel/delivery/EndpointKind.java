package dev.datamapper.camel.delivery;

import org.apache.camel.CamelContext;
import org.apache.camel.Component;
import org.apache.camel.DelegateEndpoint;
import org.apache.camel.Endpoint;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;

/** The kinds of endpoint. They are told apart by name, since the application need not have their classes. */
enum EndpointKind {
    MAPPER,

    /** Calls a route on the sender's thread. */
    DIRECT,

    /** Calls a route that was made from a template. */
    KAMELET,

    /** Hands a copy to another thread: {@code seda:}, {@code stub:}, {@code disruptor:} and whatever extends them. */
    QUEUE,

    /** Stands for an endpoint in the registry. */
    REFERENCE,

    /** Has the records once the send has succeeded. */
    OUTSIDE;

    static EndpointKind of(CamelContext context, Endpoint endpoint) {
        return endpoint instanceof DelegateEndpoint delegate && delegate.getEndpoint() != null
                ? of(context, delegate.getEndpoint())
                : of(context, endpoint.getEndpointUri());
    }

    static EndpointKind of(CamelContext context, String uri) {
        String scheme = StringHelper.before(uri, ":", uri);
        Component component = context.hasComponent(scheme);
        return component != null ? of(component.getClass()) : ofScheme(scheme);
    }

    private static EndpointKind of(@Nullable Class<?> type) {
        if (type == null) {
            return OUTSIDE;
        }
        return switch (type.getName()) {
            case "dev.datamapper.camel.DataMapperComponent" -> MAPPER;
            case "org.apache.camel.component.direct.DirectComponent" -> DIRECT;
            case "org.apache.camel.component.kamelet.KameletComponent" -> KAMELET;
            case "org.apache.camel.component.seda.SedaComponent",
                    "org.apache.camel.component.disruptor.DisruptorComponent" -> QUEUE;
            case "org.apache.camel.component.ref.RefComponent" -> REFERENCE;
            default -> of(type.getSuperclass());
        };
    }

    /** A component that is not made yet has no consumers, so it matters only where it makes its own targets. */
    private static EndpointKind ofScheme(String scheme) {
        return switch (scheme) {
            case "datamapper" -> MAPPER;
            case "kamelet", "ref" -> REFERENCE;
            default -> OUTSIDE;
        };
    }
}
