package dev.datamapper.camel.delivery;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.apache.camel.CamelContext;
import org.apache.camel.DynamicRouter;
import org.apache.camel.NamedNode;
import org.apache.camel.RecipientList;
import org.apache.camel.RoutingSlip;
import org.apache.camel.model.BeanDefinition;
import org.apache.camel.model.SendDefinition;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;

/** A bean's annotation makes an EIP that is no step of the route, so nothing sees it give up on a destination. */
final class RoutingAnnotations {
    private RoutingAnnotations() {}

    /** Looks the bean up, which may make it, so it is asked only about a step that is about to run. */
    static boolean maySkipDestinations(CamelContext context, NamedNode node) {
        Class<?> type = null;
        if (node instanceof BeanDefinition step) {
            type = step.getBean() != null
                    ? step.getBean().getClass()
                    : step.getBeanClass() != null
                            ? step.getBeanClass()
                            : typeOf(context, step.getRef() != null ? step.getRef() : step.getBeanType());
        } else if (node instanceof SendDefinition<?> send
                && String.valueOf(send.getEndpointUri()).matches("(bean|class):.*")) {
            String uri = send.getEndpointUri();
            type = typeOf(context, StringHelper.before(uri, "?", uri).replaceFirst("^\\w+:/*", ""));
        }
        for (; type != null; type = type.getSuperclass()) {
            if (Arrays.stream(type.getMethods()).anyMatch(RoutingAnnotations::maySkipDestinations)) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Class<?> typeOf(CamelContext context, @Nullable String name) {
        if (name == null) {
            return null;
        }
        Object bean = context.getRegistry().lookupByName(name);
        return bean != null ? bean.getClass() : context.getClassResolver().resolveClass(name);
    }

    private static boolean maySkipDestinations(Method method) {
        RecipientList list = method.getAnnotation(RecipientList.class);
        RoutingSlip slip = method.getAnnotation(RoutingSlip.class);
        DynamicRouter router = method.getAnnotation(DynamicRouter.class);
        return (list != null && (list.timeout() > 0 || list.ignoreInvalidEndpoints()))
                || (slip != null && slip.ignoreInvalidEndpoints())
                || (router != null && router.ignoreInvalidEndpoints());
    }
}
