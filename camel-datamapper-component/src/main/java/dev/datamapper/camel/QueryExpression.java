package dev.datamapper.camel;

import dev.datamapper.engine.Handover;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Query;
import dev.datamapper.engine.Request;
import dev.datamapper.format.object.JavaScalars;
import java.time.ZoneId;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** One expression over the body. */
final class QueryExpression extends BodyExpression {
    private final Query query;

    QueryExpression(CamelContext context, String text, Query.Reading reading) {
        super(context, text);
        this.query = Query.compile(text, reading, component.configure(new LoadOptions()));
    }

    @Override
    boolean readsBody() {
        return query.readsInput();
    }

    @Override
    ZoneId zone() {
        return query.zone();
    }

    @Override
    boolean test(Exchange exchange) {
        return query.test(request(exchange));
    }

    @Override
    Iterable<?> parts(Exchange exchange) {
        Query.Elements parts = query.elements(request(exchange));
        handOver(exchange);
        return parts;
    }

    @Override
    @Nullable
    Object value(Exchange exchange, Class<?> type) {
        if (Number.class.isAssignableFrom(type) || (type.isPrimitive() && type != char.class)) {
            return query.number(request(exchange));
        } else if (JavaScalars.isDate(type)) {
            return query.date(request(exchange));
        }
        Object value = type == String.class ? query.text(request(exchange)) : query.value(request(exchange));
        handOver(exchange);
        return value;
    }

    private Request request(Exchange exchange) {
        return Requests.of(exchange, readsBody());
    }

    private static void handOver(Exchange exchange) {
        Handover earlier = HandoverCarrier.of(exchange);
        if (earlier != null) {
            HandoverCarrier.noteBeside(exchange, null, earlier.forSomePart());
        }
    }
}
