package dev.datamapper.camel;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.Query;
import java.time.ZoneId;
import java.util.Iterator;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Expression;
import org.apache.camel.Predicate;
import org.apache.camel.processor.Splitter;
import org.jspecify.annotations.Nullable;

/** What the language makes of its text: a predicate, a value, or the parts of a split, whichever it is used as. */
public abstract sealed class BodyExpression implements Expression, Predicate
        permits QueryExpression, MappingExpression {
    /** Enough for the wrappers that Camel puts around an expression. */
    private static final int CALLERS = 8;

    final DataMapperComponent component;
    private final String text;

    BodyExpression(CamelContext context, String text) {
        this.component = DataMapperComponent.of(context);
        this.text = text;
    }

    /** @param source the options of a mapping's {@code source} */
    public static BodyExpression ofExpression(CamelContext context, String text, String source, String zone) {
        return new QueryExpression(
                context, text, new Query.Reading(source, zone, name -> CamelResource.of(context, name)));
    }

    public static BodyExpression ofMapping(CamelContext context, String resourceUri) {
        return new MappingExpression(context, resourceUri, CamelResource.of(context, resourceUri));
    }

    public static BodyExpression ofMappingText(CamelContext context, String yaml) {
        Resource mapping = CamelResource.inline(context, yaml);
        return new MappingExpression(context, mapping.location() + "#" + Integer.toHexString(yaml.hashCode()), mapping);
    }

    abstract boolean readsBody();

    abstract ZoneId zone();

    abstract boolean test(Exchange exchange);

    abstract Iterable<?> parts(Exchange exchange);

    /** @param type what it will be converted to */
    abstract @Nullable Object value(Exchange exchange, Class<?> type);

    @Override
    public final void init(CamelContext context) {
        // It was compiled when it was made.
    }

    @Override
    public final boolean matches(Exchange exchange) {
        keepBody(exchange);
        try {
            return test(exchange);
        } finally {
            ReadableBody.rewind(exchange);
        }
    }

    @Override
    public final <T> @Nullable T evaluate(Exchange exchange, Class<T> type) {
        keepBody(exchange);
        Object value;
        try {
            if (type == Boolean.class || type == boolean.class) {
                value = test(exchange);
            } else if (type == Iterator.class) {
                value = parts(exchange).iterator();
            } else if (type == Iterable.class || (type == Object.class && isSplitting(exchange))) {
                value = parts(exchange);
            } else {
                value = value(exchange, type);
            }
        } finally {
            ReadableBody.rewind(exchange);
        }
        return value == null
                ? null
                : ExpressionResults.convert(exchange, type, value, () -> component.newConversions(zone()));
    }

    private void keepBody(Exchange exchange) {
        if (readsBody()) {
            ReadableBody.keep(exchange, component);
        }
    }

    /** The splitter asks for any object, and would cut one text at its commas and one object into its fields. */
    private static boolean isSplitting(Exchange exchange) {
        String step = exchange.getExchangeExtension().getHistoryNodeLabel();
        // The steps of an intercept run first, and leave no label behind.
        return step != null
                ? step.startsWith("split[")
                : StackWalker.getInstance()
                        .walk(frames -> frames.limit(CALLERS)
                                .anyMatch(frame -> frame.getClassName().equals(Splitter.class.getName())
                                        && frame.getMethodName().equals("createProcessorExchangePairs")));
    }

    @Override
    public final String toString() {
        return "datamapper{" + text + "}";
    }
}
