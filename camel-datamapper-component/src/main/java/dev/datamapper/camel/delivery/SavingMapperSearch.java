package dev.datamapper.camel.delivery;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.CamelContext;
import org.apache.camel.DelegateEndpoint;
import org.apache.camel.Endpoint;
import org.apache.camel.NamedNode;
import org.apache.camel.Route;
import org.apache.camel.model.DynamicRouterDefinition;
import org.apache.camel.model.EnrichDefinition;
import org.apache.camel.model.ExpressionNode;
import org.apache.camel.model.KameletDefinition;
import org.apache.camel.model.Model;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.ProcessorDefinitionHelper;
import org.apache.camel.model.RecipientListDefinition;
import org.apache.camel.model.RoutingSlipDefinition;
import org.apache.camel.model.SendDefinition;
import org.apache.camel.model.ToDynamicDefinition;
import org.apache.camel.model.language.ExpressionDefinition;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;

/**
 * Works out whether a step may lead to a mapper that saves. A delivery must begin at the outermost such step, before any
 * copy is made, and at no other, so that the rest of the application is left alone.
 */
final class SavingMapperSearch {
    private static final String DYNAMIC = "${";

    private final CamelContext context;
    private final AtomicInteger revision = new AtomicInteger();
    private final Set<NamedNode> seenToCall =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private final Map<Endpoint, Answer> endpoints = Collections.synchronizedMap(new WeakHashMap<>());

    /** @param inRouteToMapper whether any step of the same route leads to one */
    record Answer(int revision, boolean leadsToMapper, boolean inRouteToMapper) {}

    SavingMapperSearch(CamelContext context) {
        this.context = context;
    }

    void routesChanged() {
        revision.incrementAndGet();
    }

    /** What a bean calls shows only when it runs. */
    void learnOfCallFrom(NamedNode step) {
        if (seenToCall.add(step)) {
            routesChanged();
        }
    }

    boolean stillHolds(Answer answer) {
        return answer.revision == revision.get();
    }

    /** @param wholeRoute whether the step also bears on those after it */
    Answer from(NamedNode node, boolean wholeRoute) {
        int now = revision.get();
        NamedNode route = ProcessorDefinitionHelper.getRoute(node);
        boolean routeLeads = route != null && leads(route, new HashSet<>());
        return new Answer(now, (wholeRoute && routeLeads) || leads(node, new HashSet<>()), routeLeads);
    }

    boolean from(Endpoint endpoint) {
        Answer answer = endpoints.get(endpoint);
        if (answer == null || !stillHolds(answer)) {
            answer = new Answer(revision.get(), leads(endpoint.getEndpointUri(), new HashSet<>()), false);
            endpoints.put(endpoint, answer);
        }
        return answer.leadsToMapper;
    }

    boolean from(Route route) {
        return leads(route, new HashSet<>());
    }

    /** Whether the route itself may send to one, not by way of another route. */
    boolean isNextToMapper(Route route) {
        return leads(route, null);
    }

    /** @param seen the routes searched so far; null to search no others */
    private boolean leads(Route route, @Nullable Set<Route> seen) {
        NamedNode definition =
                context.getCamelContextExtension().getContextPlugin(Model.class).getRouteDefinition(route.getRouteId());
        return definition == null || leads(definition, seen);
    }

    private boolean leads(NamedNode node, @Nullable Set<Route> seen) {
        if (!(node instanceof ProcessorDefinition<?> step)) {
            return false;
        }
        for (ProcessorDefinition<?> inner :
                ProcessorDefinitionHelper.filterTypeInOutputs(List.of(step), ProcessorDefinition.class)) {
            if (sendsToMapper(inner, seen)) {
                return true;
            }
        }
        return false;
    }

    private boolean sendsToMapper(ProcessorDefinition<?> step, @Nullable Set<Route> seen) {
        if (seenToCall.contains(step)) {
            return true;
        } else if (step instanceof SendDefinition<?> send) {
            return leads(send.getEndpointUri(), seen);
        } else if (step instanceof ToDynamicDefinition send) {
            return leads(
                    send.getEndpointProducerBuilder() != null
                            ? send.getEndpointProducerBuilder().getRawUri()
                            : send.getUri(),
                    seen);
        } else if (step instanceof KameletDefinition kamelet) {
            return leads("kamelet:" + kamelet.getName(), seen);
        } else if (step instanceof EnrichDefinition enrich) {
            return leads(textOf(enrich), seen);
        } else if (step instanceof RecipientListDefinition<?> list) {
            return anyLeads(textOf(list), list.getDelimiter(), seen);
        } else if (step instanceof RoutingSlipDefinition<?> slip) {
            return anyLeads(textOf(slip), slip.getUriDelimiter(), seen);
        }
        return step instanceof DynamicRouterDefinition<?>;
    }

    private static @Nullable String textOf(ExpressionNode step) {
        ExpressionDefinition expression = step.getExpression();
        return expression != null && Set.of("constant", "simple").contains(String.valueOf(expression.getLanguage()))
                ? expression.getExpression()
                : null;
    }

    private boolean anyLeads(@Nullable String written, @Nullable String delimiter, @Nullable Set<Route> seen) {
        String uris = resolve(written);
        return uris == null
                || uris.contains(DYNAMIC)
                || (delimiter != null && !delimiter.equals(","))
                || Arrays.stream(uris.split(",")).anyMatch(uri -> leads(uri.strip(), seen));
    }

    /** @param written null where only the message can tell */
    private boolean leads(@Nullable String written, @Nullable Set<Route> seen) {
        String uri = resolve(written);
        if (uri == null || StringHelper.before(uri, ":", uri).contains("$")) {
            return true;
        }
        EndpointKind kind = EndpointKind.of(context, uri);
        return switch (kind) {
            case OUTSIDE -> false;
            case REFERENCE -> true;
            case MAPPER ->
                uri.contains(DYNAMIC)
                        || !(context.hasEndpoint(uri) instanceof SavingEndpoint mapper)
                        || mapper.maySave();
            case DIRECT, KAMELET, QUEUE ->
                seen != null
                        && context.getRoutes().stream()
                                .filter(route -> mayConsume(route, kind, uri) && seen.add(route))
                                .anyMatch(route -> leads(route, seen));
        };
    }

    private boolean mayConsume(Route route, EndpointKind kind, String uri) {
        Endpoint consumed = route.getEndpoint();
        String from =
                (consumed instanceof DelegateEndpoint delegate ? delegate.getEndpoint() : consumed).getEndpointUri();
        return EndpointKind.of(context, from) == kind
                && (kind == EndpointKind.KAMELET
                        || nameIn(uri).contains(DYNAMIC)
                        || nameIn(uri).equals(nameIn(from)));
    }

    private static String nameIn(String uri) {
        return StringHelper.before(uri, "?", uri).replaceFirst("^[^:]*:/*", "");
    }

    /** A template's parameters are known only while its route is built. */
    private @Nullable String resolve(@Nullable String text) {
        try {
            return text == null ? null : context.resolvePropertyPlaceholders(text);
        } catch (IllegalArgumentException unknownProperty) {
            String scheme = StringHelper.before(text, ":", "{{");
            return scheme.contains("{{") ? null : scheme + ":" + DYNAMIC;
        }
    }
}
