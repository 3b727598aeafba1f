package dev.datamapper.camel;

import dev.datamapper.camel.delivery.DeliveryTracker;
import dev.datamapper.definition.Format;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.Spool;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.support.service.ServiceSupport;

/** Sends a run's rejected records to the endpoint's {@code rejectTo}. */
final class RejectSender extends ServiceSupport {
    /** Counts an exchange's messages of rejects, since several mappers may run on it. */
    private static final String SENT = "CamelDataMapperRejectMessages";

    private static final Pattern FOLDERS = Pattern.compile("^.*[/\\\\]", Pattern.DOTALL);
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cntrl}$:*?\"<>|]|^\\.");
    private static final int MAX_NAME_BYTES = 150;

    private final Endpoint destination;
    private final ProducerTemplate template;
    private final DeliveryTracker deliveries;

    RejectSender(CamelContext context, String uri) {
        destination = context.getEndpoint(uri);
        template = context.createProducerTemplate(1);
        deliveries = DeliveryTracker.of(context);
    }

    void send(Exchange original, Spool rejects, String mappingName) {
        MappedBytes all = new MappedBytes(rejects, Format.JSON, StandardCharsets.UTF_8);
        RejectBatches.forEach(all, destination, list -> sendList(original, list, mappingName));
    }

    private void sendList(Exchange original, Object list, String mappingName) {
        Exchange exchange = destination.createExchange(ExchangePattern.InOnly);
        exchange.getMessage().setBody(list);
        exchange.getMessage().setHeader(Exchange.FILE_NAME, fileName(original, mappingName));
        String failure = deliveries.sendAlong(original, exchange, () -> template.send(destination, exchange));
        if (failure != null) {
            throw new DataMapperException(
                    "the rejected records could not be sent to " + destination + ": " + failure,
                    exchange.getException());
        }
    }

    @Override
    protected void doStop() {
        template.stop();
    }

    /** The original's name comes from outside, so only its harmless characters are kept. */
    private static String fileName(Exchange original, String mappingName) {
        int number = original.getProperty(SENT, 0, Integer.class) + 1;
        original.setProperty(SENT, number);
        String source = original.getMessage().getHeader(Exchange.FILE_NAME, mappingName, String.class);
        String name = UNSAFE.matcher(FOLDERS.matcher(source).replaceFirst("")).replaceAll("_");
        return (name.getBytes(StandardCharsets.UTF_8).length > MAX_NAME_BYTES ? "input" : name) + "."
                + original.getExchangeId() + (number > 1 ? "-" + number : "") + ".rejects.json";
    }
}
