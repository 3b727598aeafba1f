package dev.datamapper.camel.delivery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.Channel;
import org.apache.camel.Navigate;
import org.apache.camel.Route;
import org.apache.camel.spi.ErrorHandlerRedeliveryCustomizer;
import org.jspecify.annotations.Nullable;

/**
 * Takes the interceptors out of the way of exchanges for as long as no mapper may save. They cannot be left out when a
 * route is built, since a mapper may come with a later route.
 */
final class IdleSteps {
    private record Bypass(ErrorHandlerRedeliveryCustomizer handler, WatchedRouteStep step) {}

    private final Map<Route, List<Bypass>> bypassed = new HashMap<>();
    private boolean needed;

    synchronized void bypass(Route route) {
        if (!needed) {
            bypass(route.navigate(), bypassed.computeIfAbsent(route, first -> new ArrayList<>()));
        }
    }

    private static void bypass(@Nullable Object processor, List<Bypass> done) {
        if (processor instanceof Channel channel
                && channel.getErrorHandler() instanceof ErrorHandlerRedeliveryCustomizer handler
                && handler.getOutput() instanceof WatchedRouteStep step
                && !step.runsUserCode()) {
            handler.changeOutput(step.getProcessor());
            done.add(new Bypass(handler, step));
        }
        if (processor instanceof Navigate<?> outer && outer.hasNext()) {
            outer.next().forEach(inner -> bypass(inner, done));
        }
    }

    synchronized void restore(Route route) {
        List<Bypass> steps = bypassed.remove(route);
        if (steps != null) {
            steps.forEach(each -> each.handler.changeOutput(each.step));
        }
    }

    synchronized void restoreForGood() {
        needed = true;
        List.copyOf(bypassed.keySet()).forEach(this::restore);
    }
}
