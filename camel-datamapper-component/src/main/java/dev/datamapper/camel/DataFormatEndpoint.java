package dev.datamapper.camel;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Output;
import java.io.OutputStream;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.support.service.ServiceHelper;
import org.jspecify.annotations.Nullable;

/** The endpoint behind a data format, which no route names. It runs one mapping in both directions. */
public final class DataFormatEndpoint extends DataMapperEndpoint {
    private static final String NO_MAPPING = "data format";

    private final DataMapperComponent component;
    private final Resource file;
    private @Nullable DataMapperProducer toRecords;
    private @Nullable DataMapperProducer toBytes;

    /** @param resourceUri null to pass each record on as it is */
    public static DataFormatEndpoint of(CamelContext context, @Nullable String resourceUri) {
        return resourceUri == null
                ? new DataFormatEndpoint(
                        DataMapperComponent.of(context),
                        NO_MAPPING,
                        CamelResource.inline(context, "name: " + NO_MAPPING))
                : new DataFormatEndpoint(
                        DataMapperComponent.of(context), resourceUri, CamelResource.of(context, resourceUri));
    }

    private DataFormatEndpoint(DataMapperComponent component, String resourceUri, Resource file) {
        super("datamapper:" + resourceUri, component, resourceUri);
        this.component = component;
        this.file = file;
        setContentCache(component.isContentCache());
    }

    @Override
    Mapping compile(LoadOptions options) {
        Mapping mapping = component.loadStateless(getResourceUri(), file, options, "a data format");
        if (mapping.givesFiles()) {
            throw DataMapperComponent.refusal(
                    file, "the mapping has split or targets, and a data format gives one body");
        }
        return mapping;
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        toRecords = new DataMapperProducer(this, getOutput(), getOutputClass());
        toBytes = new DataMapperProducer(this, Output.BYTES, null);
        ServiceHelper.startService(toRecords, toBytes);
    }

    @Override
    protected void doStop() throws Exception {
        ServiceHelper.stopService(toRecords, toBytes);
        super.doStop();
    }

    public @Nullable Object unmarshal(Exchange exchange, @Nullable Object body) throws Exception {
        return map(Objects.requireNonNull(toRecords), exchange, body);
    }

    public void marshal(Exchange exchange, @Nullable Object body, OutputStream out) throws Exception {
        if (map(Objects.requireNonNull(toBytes), exchange, body) instanceof MappedBytes bytes) {
            bytes.writeTo(out);
            if (exchange.getMessage().getHeader(Exchange.CHARSET_NAME) instanceof ResultCharset charset) {
                charset.expectCopy(bytes.length());
            }
        }
    }

    /** Camel may take the input from a variable, and put the result in one, so the message keeps its body. */
    @SuppressWarnings("ReferenceEquality")
    private static @Nullable Object map(DataMapperProducer producer, Exchange exchange, @Nullable Object input)
            throws Exception {
        Message message = exchange.getMessage();
        Object body = message.getBody();
        try {
            if (input != body) {
                message.setBody(Bodies.apart(exchange, input));
            }
            producer.process(exchange);
            return message.getBody();
        } finally {
            message.setBody(body);
        }
    }
}
