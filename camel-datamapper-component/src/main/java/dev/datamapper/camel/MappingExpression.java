package dev.datamapper.camel;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Output;
import dev.datamapper.engine.Query;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Result;
import java.io.InputStream;
import java.time.ZoneId;
import java.util.Collections;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** A whole mapping as an expression. It keeps no rejects, so a record with an error fails the exchange. */
final class MappingExpression extends BodyExpression {
    private final CamelContext context;
    private final String resourceUri;
    private final Resource file;
    private final DataMapperEndpoint.LoadedMapping first;

    MappingExpression(CamelContext context, String resourceUri, Resource file) {
        super(context, "resource:" + file.location());
        this.context = context;
        this.resourceUri = resourceUri;
        this.file = file;
        this.first = load();
    }

    private DataMapperEndpoint.LoadedMapping load() {
        Mapping mapping = component.loadStateless(resourceUri, file, new LoadOptions(), "an expression");
        return new DataMapperEndpoint.LoadedMapping(mapping, RunMeters.of(context, resourceUri, mapping));
    }

    @Override
    boolean readsBody() {
        return first.mapping().readsInput() || !component.isContentCache();
    }

    @Override
    ZoneId zone() {
        return first.mapping().zone();
    }

    @Override
    boolean test(Exchange exchange) {
        try (Result result = run(exchange, Output.ITERABLE)) {
            return result.report().recordsOut() > 0;
        }
    }

    @Override
    Iterable<?> parts(Exchange exchange) {
        Result result = run(exchange, Output.ITERABLE, Output.BYTES);
        Object body = body(exchange, result, result.hasFiles() ? Output.BYTES : Output.ITERABLE);
        if (body instanceof MappedRecords records) {
            return new Query.Elements(records, result);
        }
        return body instanceof MappedFiles files ? files : Collections.singletonList(body);
    }

    /** Its target's bytes, unless the caller asks for what only records can be. */
    @Override
    @Nullable
    Object value(Exchange exchange, Class<?> type) {
        boolean fromBytes = type.isAssignableFrom(MappedBytes.class)
                || type == InputStream.class
                || context.getTypeConverterRegistry().lookup(type, InputStream.class) != null;
        Output output = fromBytes ? Output.BYTES : Output.OBJECTS;
        return body(exchange, run(exchange, output), output);
    }

    private @Nullable Object body(Exchange exchange, Result result, Output output) {
        result.headers().forEach((name, value) -> ContentHeaders.setOrRemove(exchange.getMessage(), name, value));
        ResultBodies bodies = new ResultBodies(output, null);
        Object body = bodies.of(result, () -> component.newConversions(zone()), exchange);
        bodies.expireWith(exchange, result);
        HandoverCarrier.noteBeside(exchange, body, result.handover());
        if (body instanceof MappedFiles files) {
            files.keepHeaders();
        }
        return body;
    }

    private Result run(Exchange exchange, Output output) {
        return run(exchange, output, output);
    }

    private Result run(Exchange exchange, Output ofRecords, Output ofFiles) {
        DataMapperEndpoint.LoadedMapping loaded = component.isContentCache() ? first : load();
        Mapping mapping = loaded.mapping();
        long started = loaded.meters().start();
        Report report = null;
        try {
            Result result = mapping.run(
                    Requests.forMapping(exchange, mapping).output(mapping.givesFiles() ? ofFiles : ofRecords));
            report = result.report();
            return result;
        } finally {
            loaded.meters().record(started, report);
        }
    }
}
