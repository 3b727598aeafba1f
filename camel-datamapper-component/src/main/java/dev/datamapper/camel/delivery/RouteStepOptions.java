package dev.datamapper.camel.delivery;

import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.NamedNode;
import org.apache.camel.model.BeanDefinition;
import org.apache.camel.model.ChoiceDefinition;
import org.apache.camel.model.DataFormatDefinition;
import org.apache.camel.model.DataFormatDefinitionAware;
import org.apache.camel.model.DynamicRouterDefinition;
import org.apache.camel.model.ExpressionNode;
import org.apache.camel.model.LoadBalanceDefinition;
import org.apache.camel.model.LoopDefinition;
import org.apache.camel.model.MulticastDefinition;
import org.apache.camel.model.OnCompletionDefinition;
import org.apache.camel.model.ProcessDefinition;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.RecipientListDefinition;
import org.apache.camel.model.RoutingSlipDefinition;
import org.apache.camel.model.SagaDefinition;
import org.apache.camel.model.SendDefinition;
import org.apache.camel.model.SplitDefinition;
import org.apache.camel.model.ToDynamicDefinition;
import org.apache.camel.model.WireTapDefinition;
import org.apache.camel.model.dataformat.CustomDataFormat;
import org.apache.camel.model.language.ExpressionDefinition;
import org.apache.camel.model.loadbalancer.FailoverLoadBalancerDefinition;
import org.apache.camel.support.CamelContextHelper;
import org.jspecify.annotations.Nullable;

/**
 * What a step's definition means for the records that pass it.
 *
 * @param timeoutMillis when it stops waiting for its parts; 0 for never
 * @param repeats whether its steps run for one piece of the data after another
 * @param branches whether it gives the same data to several branches
 * @param failsOver whether each of its steps stands in for the one that failed before
 * @param runsUserCode whether it may call a mapper, or send records on, in a way that the route does not show
 * @param doubt why it can give no evidence; null when it can
 */
record RouteStepOptions(
        Eip eip,
        long timeoutMillis,
        boolean repeats,
        boolean branches,
        boolean failsOver,
        boolean runsUserCode,
        @Nullable String doubt) {

    private static final Pattern CALLS_CODE = Pattern.compile("(bean|class|language):");
    private static final Set<String> PLAIN_LANGUAGES = Set.of(
            "constant",
            "simple",
            "header",
            "exchangeProperty",
            "variable",
            "tokenize",
            "xtokenize",
            "xpath",
            "jsonpath",
            "jq");

    static RouteStepOptions of(CamelContext context, NamedNode node) {
        return new RouteStepOptions(
                eip(context, node),
                timeoutMillis(context, node),
                node instanceof SplitDefinition || node instanceof LoopDefinition,
                node instanceof MulticastDefinition || node instanceof RecipientListDefinition,
                node instanceof LoadBalanceDefinition balancer
                        && balancer.getLoadBalancerType() instanceof FailoverLoadBalancerDefinition,
                runsUserCode(node),
                doubt(context, node));
    }

    private static boolean runsUserCode(NamedNode node) {
        if (node instanceof SendDefinition<?> send) {
            return CALLS_CODE.matcher(String.valueOf(send.getEndpointUri())).lookingAt();
        } else if (node instanceof ToDynamicDefinition send) {
            String uri = String.valueOf(send.getUri());
            return uri.startsWith("$") || CALLS_CODE.matcher(uri).lookingAt();
        } else if (node instanceof ExpressionNode step) {
            return isUserCode(step.getExpression());
        } else if (node instanceof ChoiceDefinition choice) {
            return choice.getWhenClauses().stream().anyMatch(when -> isUserCode(when.getExpression()));
        } else if (node instanceof DataFormatDefinitionAware step) {
            DataFormatDefinition format = step.getDataFormatType();
            return format instanceof CustomDataFormat
                    || (format != null && format.getClass() == DataFormatDefinition.class);
        }
        return node instanceof ProcessDefinition || node instanceof BeanDefinition;
    }

    private static boolean isUserCode(@Nullable ExpressionDefinition expression) {
        return expression != null
                && (!PLAIN_LANGUAGES.contains(String.valueOf(expression.getLanguage()))
                        || String.valueOf(expression.getExpression()).contains("bean:"));
    }

    /** A tap that makes no copy carries no records, and only a loop that breaks on shutdown can end early. */
    private static Eip eip(CamelContext context, NamedNode node) {
        boolean harmless =
                (node instanceof WireTapDefinition<?> tap && tap.getCopy() != null && !isSet(context, tap.getCopy()))
                        || (node instanceof LoopDefinition loop && !isSet(context, loop.getBreakOnShutdown()));
        return harmless ? Eip.IN_LINE : Eip.named(node.getShortName());
    }

    private static long timeoutMillis(CamelContext context, NamedNode node) {
        String timeout = null;
        if (node instanceof SplitDefinition split) {
            timeout = split.getTimeout();
        } else if (node instanceof MulticastDefinition multicast) {
            timeout = multicast.getTimeout();
        } else if (node instanceof RecipientListDefinition<?> list) {
            timeout = list.getTimeout();
        }
        Duration duration = timeout == null ? null : CamelContextHelper.parseDuration(context, timeout);
        return duration == null ? 0 : duration.toMillis();
    }

    private static @Nullable String doubt(CamelContext context, NamedNode node) {
        for (NamedNode at = node; at != null; at = at.getParent()) {
            if (at instanceof ProcessorDefinition<?> && Eip.named(at.getShortName()) == Eip.UNKNOWN) {
                return "this release does not know what " + at.getShortName() + " does with an exchange";
            }
        }
        if (isSet(context, ignoresInvalidEndpoints(node))) {
            return node.getShortName() + " skips invalid endpoints without a trace";
        } else if (node instanceof SagaDefinition saga
                && "MANUAL".equalsIgnoreCase(CamelContextHelper.parseText(context, saga.getCompletionMode()))) {
            return "a saga that is completed by hand may still be compensated";
        } else if (node instanceof OnCompletionDefinition last
                && !isSet(context, last.getOnFailureOnly())
                && (isSet(context, last.getParallelProcessing())
                        || last.getExecutorServiceBean() != null
                        || last.getExecutorServiceRef() != null)) {
            return "onCompletion runs in parallel, after the exchange has ended";
        }
        return null;
    }

    private static @Nullable String ignoresInvalidEndpoints(NamedNode node) {
        if (node instanceof RecipientListDefinition<?> list) {
            return list.getIgnoreInvalidEndpoints();
        } else if (node instanceof RoutingSlipDefinition<?> slip) {
            return slip.getIgnoreInvalidEndpoints();
        } else if (node instanceof DynamicRouterDefinition<?> router) {
            return router.getIgnoreInvalidEndpoints();
        }
        return node instanceof WireTapDefinition<?> tap ? tap.getIgnoreInvalidEndpoint() : null;
    }

    private static boolean isSet(CamelContext context, @Nullable String option) {
        return option != null && Boolean.TRUE.equals(CamelContextHelper.parseBoolean(context, option));
    }
}
