package dev.datamapper.integration;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Failures that a second try overcomes, and their look-alikes. */
class RedeliveryTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> secondTries() {
        savedOnce("a failover", (r, mapper) -> {
            r.from("direct:in").loadBalance().failover().to("direct:down", "direct:up");
            r.from("direct:down").to(mapper).throwException(new IOException("down"));
            r.from("direct:up").to(mapper);
        });
        savedOnce("a recipient that is called again", (r, mapper) -> {
            r.errorHandler(r.defaultErrorHandler().maximumRedeliveries(1).redeliveryDelay(0));
            r.from("direct:in").recipientList(r.constant("direct:all"));
            r.from("direct:all").errorHandler(r.noErrorHandler()).to(mapper).process(failOnce());
        });
        savedOnce("an error that was caught on the way to the mapper", (r, mapper) -> {
            r.from("direct:in").to("direct:fetch");
            r.from("direct:fetch")
                    .wireTap(PASS)
                    .doTry()
                    .process(failOnce())
                    .doCatch(IOException.class)
                    .to(PASS)
                    .end()
                    .choice()
                    .when(r.constant(true))
                    .to(mapper);
        });
        savedOnce("a redelivery behind a queue", (r, mapper) -> {
            r.errorHandler(r.defaultErrorHandler().maximumRedeliveries(1).redeliveryDelay(0));
            r.from("direct:in").to(mapper, "seda:out");
            r.from("seda:out").process(failOnce());
        });
        leftOut(
                "a round of a loop that failed",
                "IOException",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .loop(2)
                        .doTry()
                        .process(failOnce())
                        .doCatch(IOException.class)
                        .to(PASS));
        return tests;
    }
}
