package dev.datamapper.camel.delivery;

import java.util.Iterator;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The only trace of a send without events, and of one by code that a route runs outside any {@link UserCodeCall}, such as an aggregation strategy. The
 * new exchange looks like one from the application's own thread, but its records go on in an exchange that is unknown.
 */
final class CallStack {
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final String TEMPLATE = "org.apache.camel.impl.engine.DefaultProducerTemplate";
    private static final String TEMPLATES_PRODUCERS = "org.apache.camel.support.cache.DefaultProducerCache";

    private static final String PROXY = "org.apache.camel.component.bean.AbstractCamelInvocationHandler";

    /** The classes that run routes, and are never found between a step and the code that it calls itself. */
    private static final String[] ROUTING = {
        "org.apache.camel.impl.engine.DefaultReactiveExecutor",
        "org.apache.camel.impl.engine.CamelInternalProcessor",
        "org.apache.camel.processor.errorhandler.",
        "org.apache.camel.processor.MulticastProcessor$Multicast",
        "org.apache.camel.processor.aggregate.AggregateProcessor",
        "org.apache.camel.processor.Enricher$"
    };

    private static final String TEMPLATES_PROCESSOR = "org.apache.camel.impl.engine.SharedCamelInternalProcessor";
    private static final String STARTS_WORK =
            "org.apache.camel.impl.engine.CamelInternalProcessor$UnitOfWorkProcessorAdvice";
    private static final Set<String> QUEUES_PRODUCERS = Set.of(
            "org.apache.camel.component.seda.SedaProducer", "org.apache.camel.component.disruptor.DisruptorProducer");

    /** How far out the code that copies or starts an exchange can be. */
    private static final int NEAR = 24;

    private CallStack() {}

    /** Whether the exchange that is being copied is for a queue. */
    static boolean copiesForQueue() {
        return WALKER.walk(frames -> frames.limit(NEAR)
                .map(StackWalker.StackFrame::getClassName)
                .filter(type -> type.startsWith("org.apache.camel.") && !type.startsWith("org.apache.camel.support."))
                .limit(1)
                .anyMatch(QUEUES_PRODUCERS::contains));
    }

    /** Whether the exchange that is starting is one that a template is about to send. */
    static boolean startsForTemplate() {
        return WALKER.walk(frames -> frames.limit(NEAR)
                .map(StackWalker.StackFrame::getClassName)
                .dropWhile(type -> !type.equals(STARTS_WORK))
                .dropWhile(STARTS_WORK::equals)
                .limit(1)
                .anyMatch(TEMPLATES_PROCESSOR::equals));
    }

    /** Whether a template is sending for code that a route runs. */
    static boolean sendsFromRoute() {
        return WALKER.walk(frames -> frames.dropWhile(frame -> !sends(frame)).anyMatch(CallStack::routes));
    }

    static boolean isInRoute() {
        return WALKER.walk(frames -> frames.anyMatch(CallStack::routes));
    }

    static boolean returnsToUnfollowedCode() {
        return WALKER.walk(CallStack::returnsToUnfollowedCode);
    }

    private static boolean returnsToUnfollowedCode(Stream<StackWalker.StackFrame> innermostFirst) {
        boolean returning = false;
        for (Iterator<StackWalker.StackFrame> frames = innermostFirst.iterator(); frames.hasNext(); ) {
            StackWalker.StackFrame frame = frames.next();
            if (sends(frame)) {
                returning = true;
            } else if (returning && (isFollowed(frame) || givesNothingBack(frame))) {
                returning = false;
            } else if (returning && routes(frame)) {
                return true;
            }
        }
        return false;
    }

    private static boolean sends(StackWalker.StackFrame frame) {
        return is(frame, TEMPLATES_PRODUCERS, "send")
                || is(frame, TEMPLATES_PRODUCERS, "asyncSendExchange")
                || is(frame, PROXY, "doInvoke");
    }

    private static boolean routes(StackWalker.StackFrame frame) {
        return Stream.of(ROUTING).anyMatch(frame.getClassName()::startsWith);
    }

    private static boolean isFollowed(StackWalker.StackFrame frame) {
        return is(frame, UserCodeCall.class.getName(), "run")
                || is(frame, DeliveryTracker.class.getName(), "sendAlong");
    }

    private static boolean givesNothingBack(StackWalker.StackFrame frame) {
        return frame.getClassName().equals(TEMPLATE) && frame.getDescriptor().endsWith(")V");
    }

    private static boolean is(StackWalker.StackFrame frame, String type, String method) {
        return frame.getClassName().equals(type) && frame.getMethodName().equals(method);
    }
}
