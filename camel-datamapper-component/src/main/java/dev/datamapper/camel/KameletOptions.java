package dev.datamapper.camel;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.camel.CamelContext;
import org.apache.camel.model.Model;
import org.apache.camel.model.RouteDefinition;

/**
 * Gives the properties of a {@code datamapper-action} Kamelet to its endpoint. Placeholders could not pass
 * {@code parameter.Name}, and would drop a misspelt {@code stateKey} without a word, so that vendors shared one watermark.
 */
final class KameletOptions {
    private static final String ROUTE = "kameletRoute";

    /** The path of the endpoint, and what Camel adds to the properties of every Kamelet. */
    private static final Set<String> NO_OPTIONS =
            Set.of("mapping", "templateId", "routeId", "uuid", "noErrorHandler", "bridgeErrorHandler");

    private KameletOptions() {}

    static void addTo(Map<String, Object> options, CamelContext context) {
        Object routeId = options.remove(ROUTE);
        if (routeId == null) {
            return;
        }
        RouteDefinition route = Objects.requireNonNull(
                context.getCamelContextExtension().getContextPlugin(Model.class).getRouteDefinition(routeId.toString()),
                "the Kamelet's route");
        route.getRouteTemplateContext().getParameters().forEach((name, value) -> {
            if (!NO_OPTIONS.contains(name) && !isOfOneRoute(name, context)) {
                options.put(name, value);
            }
        });
    }

    /** Camel also hands each use the properties of every named use, with that name before them. */
    private static boolean isOfOneRoute(String name, CamelContext context) {
        return name.contains(".")
                && !name.startsWith("parameter.")
                && context.getPropertiesComponent()
                        .resolveProperty("camel.kamelet.datamapper-action." + name)
                        .isPresent();
    }
}
