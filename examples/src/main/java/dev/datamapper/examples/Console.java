package dev.datamapper.examples;

import dev.datamapper.camel.DataMapperConstants;
import dev.datamapper.camel.DataMapperEndpoint;
import dev.datamapper.engine.Report;
import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.component.file.FileEndpoint;
import org.apache.camel.component.file.GenericFileEndpoint;
import org.apache.camel.spi.CamelEvent;
import org.apache.camel.support.EventNotifierSupport;
import org.apache.camel.support.MessageHelper;
import org.apache.camel.util.ObjectHelper;

/** Prints each file that a route writes, and each failure. It listens from outside, to keep the routes plain. */
final class Console extends EventNotifierSupport {
    private static final String COUNTS = "ExampleCounts";
    private static final int LINES = 6;
    private static final int WIDTH = 200;

    private final PrintStream out;
    private volatile boolean sawFailure;

    Console(PrintStream out) {
        this.out = out;
    }

    @Override
    public void notify(CamelEvent event) throws IOException {
        if (event instanceof CamelEvent.ExchangeFailedEvent failed) {
            printFailure(failed.getExchange());
        } else if (event instanceof CamelEvent.ExchangeSentEvent sent
                && !sent.getExchange().isFailed()) {
            if (sent.getEndpoint() instanceof DataMapperEndpoint mapper) {
                noteCounts(mapper, sent.getExchange());
            } else if (sent.getEndpoint() instanceof GenericFileEndpoint<?> destination) {
                printFile(destination, sent.getExchange());
            }
        }
    }

    boolean sawFailure() {
        return sawFailure;
    }

    /** The mapper's own message where there is one, since Camel wraps it in others. */
    static String explain(Throwable failure) {
        DataMapperException ours = ObjectHelper.getException(DataMapperException.class, failure);
        return ours != null ? String.valueOf(ours.getMessage()) : failure.toString();
    }

    private static void noteCounts(DataMapperEndpoint mapper, Exchange exchange) {
        Report report = exchange.getProperty(DataMapperConstants.REPORT, Report.class);
        String line = "  %s: %s in, %s out, %s rejected"
                .formatted(
                        mapper.getResourceUri().replace("file:", ""),
                        report.recordsIn(),
                        report.recordsOut(),
                        report.recordsRejected());
        String saved = report.parameters().isEmpty() ? "" : "; to save after delivery: " + report.parameters();
        exchange.setProperty(COUNTS, exchange.getProperty(COUNTS, "", String.class) + line + saved + "\n");
    }

    private void printFile(Endpoint destination, Exchange exchange) throws IOException {
        String name = exchange.getMessage().getHeader(Exchange.FILE_NAME_PRODUCED, String.class);
        String place = destination instanceof FileEndpoint ? "examples/" + name : name + ", uploaded by FTP";
        Object counts = Objects.requireNonNullElse(exchange.removeProperty(COUNTS), "");
        out.println(place + "\n" + counts + firstLines(exchange));
    }

    private static String firstLines(Exchange exchange) throws IOException {
        MessageHelper.resetStreamCache(exchange.getMessage());
        try (InputStream body = exchange.getMessage().getBody(InputStream.class)) {
            return new String(body.readNBytes(LINES * WIDTH), StandardCharsets.UTF_8)
                    .lines()
                    .limit(LINES)
                    .map(line -> "  | " + (line.length() > WIDTH ? line.substring(0, WIDTH) + "..." : line) + "\n")
                    .collect(Collectors.joining());
        }
    }

    private void printFailure(Exchange exchange) {
        sawFailure = true;
        String why = explain(exchange.getException()).indent(2);
        if (exchange.getFromEndpoint() instanceof FileEndpoint inbox) {
            String name = exchange.getMessage().getHeader(Exchange.FILE_NAME_CONSUMED, String.class);
            out.println(
                    "FAILED: " + name + "\n" + why + "  The file is kept in examples/" + inbox.getFile() + "/failed\n");
        } else {
            out.println(
                    "FAILED: " + exchange.getFromRouteId() + "\n" + why + "  The next run asks for the same window\n");
        }
    }
}
