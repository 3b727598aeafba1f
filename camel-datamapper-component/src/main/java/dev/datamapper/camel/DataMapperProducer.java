package dev.datamapper.camel;

import dev.datamapper.camel.delivery.DeliveryTracker;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Output;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.Spool;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.PendingSave;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Expression;
import org.apache.camel.Message;
import org.apache.camel.support.DefaultProducer;
import org.apache.camel.support.service.ServiceHelper;
import org.jspecify.annotations.Nullable;

/** Runs the endpoint's mapping on each message. */
final class DataMapperProducer extends DefaultProducer {
    private final DataMapperEndpoint endpoint;
    private final DataMapperComponent component;
    private final DeliveryTracker deliveries;
    private final @Nullable String outputClass;
    private ResultBodies bodies;
    private @Nullable Expression stateKey;
    private @Nullable RejectSender rejectSender;
    private @Nullable RejectLimit rejectLimit;

    DataMapperProducer(DataMapperEndpoint endpoint, Output output, @Nullable String outputClass) {
        super(endpoint);
        this.outputClass = outputClass;
        this.bodies = new ResultBodies(output, null);
        this.endpoint = endpoint;
        this.component = (DataMapperComponent) endpoint.getComponent();
        this.deliveries = DeliveryTracker.of(endpoint.getCamelContext());
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        CamelContext context = endpoint.getCamelContext();
        // Compiling now lets an invalid mapping stop the start of its route.
        endpoint.producerStarts();
        String key = endpoint.getStateKey();

        String rejectTo = endpoint.getRejectTo();
        String maxRejects = endpoint.getMaxRejects();
        if (outputClass != null && bodies.output() == Output.BYTES) {
            throw new IllegalArgumentException("outputClass needs output=objects or output=iterable");
        } else if (maxRejects != null && rejectTo == null) {
            throw new IllegalArgumentException("maxRejects needs rejectTo, so that no record is lost");
        }
        if (key != null) {
            stateKey = context.resolveLanguage("simple").createExpression(key);
            stateKey.init(context);
        }
        if (outputClass != null) {
            bodies =
                    new ResultBodies(bodies.output(), context.getClassResolver().resolveMandatoryClass(outputClass));
        }
        if (rejectTo != null) {
            rejectLimit = maxRejects == null ? RejectLimit.DEFAULT : RejectLimit.parse(maxRejects);
            rejectSender = new RejectSender(context, rejectTo);
            rejectSender.start();
        }
    }

    @Override
    protected void doStop() throws Exception {
        endpoint.producerStopped();
        ServiceHelper.stopService(rejectSender);
        super.doStop();
    }

    @Override
    public void process(Exchange exchange) throws Exception {
        DataMapperEndpoint.LoadedMapping loaded = endpoint.loaded();
        long started = loaded.meters().start();
        Report report = null;
        try {
            report = map(loaded.mapping(), exchange);
        } finally {
            loaded.meters().record(started, report);
        }
    }

    /** Leaves the message as it was unless everything succeeds. */
    private Report map(Mapping mapping, Exchange exchange) throws Exception {
        Result result =
                mapping.savesParameters() ? runSaving(mapping, exchange) : mapping.run(request(mapping, exchange));
        Object body;
        try {
            body = result.rejectedWhole()
                    ? null
                    : bodies.of(result, () -> component.newConversions(mapping.zone()), exchange);
            Spool rejects = result.rejects();
            if (rejects != null && rejectSender != null) {
                rejectSender.send(exchange, rejects, mapping.name());
            }
        } catch (Exception e) {
            discard(result);
            throw e;
        }
        PendingSave save = result.pendingSave();
        if (save != null) {
            deliveries.saveAfterDelivery(exchange, mapping.name(), save);
        }
        exchange.getMessage().setBody(body);
        HandoverCarrier.note(exchange, body, result.handover());
        describe(result, exchange);
        bodies.expireWith(exchange, result);
        if (result.rejectedWhole()) {
            exchange.setRouteStop(true);
        }

        return result.report();
    }

    private Result runSaving(Mapping mapping, Exchange exchange) {
        MessageIdentity identity = deliveries.identify(exchange);
        Object delivery = mapping.savesSnapshots() ? deliveries.deliveryOf(exchange) : null;
        if (identity == null || (mapping.readsInput() && !Bodies.isRepeatable(exchange))) {
            return mapping.run(request(mapping, exchange).identity(identity).delivery(delivery));
        }
        Result first = mapping.run(request(mapping, exchange)
                .identity(identity.on(MessageIdentity.Reading.FIRST))
                .delivery(delivery));
        PendingSave save = first.pendingSave();
        if (save == null || !save.failedTrial()) {
            return first;
        }
        discard(first);
        return mapping.run(request(mapping, exchange)
                .identity(identity.on(MessageIdentity.Reading.SECOND))
                .delivery(delivery));
    }

    private static void discard(Result result) {
        PendingSave save = result.pendingSave();
        if (save != null) {
            save.abandon();
        }
        result.close();
    }

    private Request request(Mapping mapping, Exchange exchange) {
        return Requests.forMapping(exchange, mapping)
                .output(bodies.output())
                .stateKey(stateKey(exchange))
                .rejects(rejectLimit);
    }

    private @Nullable String stateKey(Exchange exchange) {
        if (stateKey == null) {
            return null;
        }
        String key = stateKey.evaluate(exchange, String.class);
        if (key == null || key.isBlank()) {
            throw new DataMapperException("stateKey " + endpoint.getStateKey() + " is empty for this message");
        }
        return key;
    }

    private static void describe(Result result, Exchange exchange) {
        Message message = exchange.getMessage();
        Report report = result.report();
        long rejectedBefore =
                message.getHeader(DataMapperConstants.RECORDS_REJECTED) instanceof Number count ? count.longValue() : 0;
        ContentHeaders.describeBody(exchange);
        message.setHeader(DataMapperConstants.RECORDS_IN, report.recordsIn());
        message.setHeader(DataMapperConstants.RECORDS_OUT, report.recordsOut());
        message.setHeader(DataMapperConstants.RECORDS_REJECTED, rejectedBefore + report.recordsRejected());
        exchange.setProperty(DataMapperConstants.REPORT, report);
        result.headers().forEach((name, value) -> ContentHeaders.setOrRemove(message, name, value));
        if (result.fileName() != null) {
            message.setHeader(Exchange.FILE_NAME, result.fileName());
        } else if (message.getBody() instanceof MappedFiles files) {
            files.keepHeaders();
        }
    }
}
