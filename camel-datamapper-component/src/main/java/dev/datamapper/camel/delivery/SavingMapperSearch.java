package dev.datamapper.camel.delivery;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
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
    private volatile @Nullable Answer queues;

    /**
     * @param route the nearest of all steps of the same route
     * @param onlyWay whether no step beside it may
     */
    record Answer(int revision, Reach reach, Reach route, boolean onlyWay) {
        boolean inRouteToMapper() {
            return route != Reach.NEVER;
        }

        boolean leadsToMapper() {
            return reach == Reach.LEADS_TO_MAPPER;
        }
    }

    SavingMapperSearch(CamelContext context) {
        this.context = context;
    }

    void routesChanged() {
        revision.incrementAndGet();
    }

    /** What a bean or a computed endpoint calls shows only when it runs. */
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
        NamedNode definition = ProcessorDefinitionHelper.getRoute(node);
        Reach route = definition == null ? Reach.NEVER : leads(definition, new HashSet<>());
        Reach own = leads(node, new HashSet<>());
        Reach reach = wholeRoute || own != Reach.NEVER ? Reach.nearest(Stream.of(own, route)) : own;
        return new Answer(now, reach, route, reach != Reach.UNDECIDED || isOnlyWay(node));
    }

    private boolean isOnlyWay(NamedNode node) {
        return !(node.getParent() instanceof ProcessorDefinition<?> parent)
                || parent.getOutputs().stream()
                        .allMatch(other -> other.equals(node) || leads(other, new HashSet<>()) == Reach.NEVER);
    }

    Reach from(Endpoint endpoint) {
        Answer answer = endpoints.get(endpoint);
        if (answer == null || !stillHolds(answer)) {
            int now = revision.get();
            Endpoint target = endpoint instanceof DelegateEndpoint delegate && delegate.getEndpoint() != null
                    ? delegate.getEndpoint()
                    : endpoint;
            answer = new Answer(now, leads(target.getEndpointUri(), new HashSet<>()), Reach.NEVER, false);
            endpoints.put(endpoint, answer);
        }
        return answer.reach;
    }

    boolean mayLeadFrom(Route route) {
        return leads(route, new HashSet<>()) != Reach.NEVER;
    }

    boolean mayLeadFromQueue() {
        Answer answer = queues;
        if (answer == null || !stillHolds(answer)) {
            int now = revision.get();
            Stream<Route> consumers = context.getRoutes().stream()
                    .filter(route -> EndpointKind.of(context, route.getEndpoint()) == EndpointKind.QUEUE);
            answer = new Answer(
                    now, Reach.nearest(consumers.map(route -> leads(route, new HashSet<>()))), Reach.NEVER, false);
            queues = answer;
        }
        return answer.reach != Reach.NEVER;
    }

    /** Whether the route itself may send to one, not by way of another route. */
    boolean isNextToMapper(Route route) {
        return leads(route, null) != Reach.NEVER;
    }

    /** @param seen the routes searched so far; null to search no others */
    private Reach leads(Route route, @Nullable Set<Route> seen) {
        NamedNode definition =
                context.getCamelContextExtension().getContextPlugin(Model.class).getRouteDefinition(route.getRouteId());
        return definition == null ? Reach.LEADS_TO_MAPPER : leads(definition, seen);
    }

    private Reach leads(NamedNode node, @Nullable Set<Route> seen) {
        if (!(node instanceof ProcessorDefinition<?> step)) {
            return Reach.NEVER;
        }
        return Reach.nearest(
                ProcessorDefinitionHelper.filterTypeInOutputs(List.of(step), ProcessorDefinition.class).stream()
                        .map(inner -> sendsToMapper(inner, seen)));
    }

    private Reach sendsToMapper(ProcessorDefinition<?> step, @Nullable Set<Route> seen) {
        if (seenToCall.contains(step)) {
            return Reach.LEADS_TO_MAPPER;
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
        return step instanceof DynamicRouterDefinition<?> ? Reach.UNDECIDED : Reach.NEVER;
    }

    private static @Nullable String textOf(ExpressionNode step) {
        ExpressionDefinition expression = step.getExpression();
        return expression != null && Set.of("constant", "simple").contains(String.valueOf(expression.getLanguage()))
                ? expression.getExpression()
                : null;
    }

    private Reach anyLeads(@Nullable String written, @Nullable String delimiter, @Nullable Set<Route> seen) {
        String uris = resolve(written);
        if (uris == null || uris.contains(DYNAMIC) || (delimiter != null && !delimiter.equals(","))) {
            return Reach.UNDECIDED;
        }
        return Reach.nearest(Arrays.stream(uris.split(",")).map(uri -> leads(uri.strip(), seen)));
    }

    /** @param written null where only the message can tell */
    private Reach leads(@Nullable String written, @Nullable Set<Route> seen) {
        String uri = resolve(written);
        if (uri == null || StringHelper.before(uri, ":", uri).contains("$")) {
            return Reach.UNDECIDED;
        }
        EndpointKind kind = EndpointKind.of(context, uri);
        return switch (kind) {
            case OUTSIDE -> Reach.NEVER;
            case REFERENCE -> Reach.UNDECIDED;
            case MAPPER ->
                Reach.of(uri.contains(DYNAMIC)
                        || !(context.hasEndpoint(uri) instanceof SavingEndpoint mapper)
                        || mapper.maySave());
            case DIRECT, KAMELET, QUEUE -> seen == null ? Reach.NEVER : throughRoutes(kind, uri, seen);
        };
    }

    private Reach throughRoutes(EndpointKind kind, String uri, Set<Route> seen) {

        if (nameIn(uri).contains(DYNAMIC)) {
            return context.getRoutes().stream().anyMatch(this::isNextToMapper) ? Reach.UNDECIDED : Reach.NEVER;
        }
        return Reach.nearest(context.getRoutes().stream()
                .filter(route -> mayConsume(route, kind, uri) && seen.add(route))
                .map(route -> leads(route, seen)));
    }

    private boolean mayConsume(Route route, EndpointKind kind, String uri) {
        Endpoint consumed = route.getEndpoint();
        String from =
                (consumed instanceof DelegateEndpoint delegate ? delegate.getEndpoint() : consumed).getEndpointUri();
        return EndpointKind.of(context, from) == kind
                && (kind == EndpointKind.KAMELET || nameIn(uri).equals(nameIn(from)));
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
