package dev.datamapper.examples;

import org.apache.camel.builder.RouteBuilder;

/** Fetches a day's changed workers page by page and uploads them. If anything fails, the next run repeats the day. */
public final class WorkerFeedRoute extends RouteBuilder {
    public static final String ID = "workers";

    @Override
    public void configure() {
        // With delay=0, the first tick can come before the consumer has started, and Camel then drops it.
        from("timer:workers?period=1h")
                .routeId(ID)
                .to("datamapper:file:mappings/workers/window.yaml")
                .loopDoWhile(header("Page").isNotNull())
                .to("datamapper:file:mappings/workers/request.yaml")
                .to("{{vendor}}")
                .to("datamapper:file:mappings/workers/response.yaml")
                .to("{{upload}}")
                .end();
    }
}
