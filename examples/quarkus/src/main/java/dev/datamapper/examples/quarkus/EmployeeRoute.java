package dev.datamapper.examples.quarkus;

import org.apache.camel.builder.RouteBuilder;

/** Maps each JSON list of employees in {@code inbox} to a roster in {@code outbox}. */
public class EmployeeRoute extends RouteBuilder {
    @Override
    public void configure() {
        from("file:inbox?readLock=changed&moveFailed=failed")
                .to("datamapper:mappings/roster.yaml?targetFormat={{roster.format}}")
                .to("file:outbox?fileName=${file:name.noext}.{{roster.format}}");
    }
}
