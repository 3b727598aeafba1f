package dev.datamapper.integration;

import java.util.List;
import org.apache.camel.model.SagaCompletionMode;
import org.apache.camel.saga.InMemorySagaService;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Steps that drop an exchange, or leave it to others, without an exception. */
class DroppingDeliveryTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> silentLosses() {
        leftOut(
                "a call without a consumer",
                "no consumer",
                (r, mapper) -> r.from("direct:in").to(mapper, "direct:nobody?block=false&failIfNoConsumers=false"));
        leftOut(
                "sample",
                "dropped it",
                (r, mapper) -> r.from("direct:in").to(mapper).sample(2).to(DELIVER));
        leftOut(
                "an invalid endpoint",
                "passed it on to nothing",
                (r, mapper) -> r.from("direct:in").to(mapper).toD("nothing:${header.Key}", true));
        leftOut(
                "an invalid recipient",
                "invalid endpoints",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .recipientList(r.constant("nothing:x," + PASS))
                        .ignoreInvalidEndpoints());
        leftOut(
                "an invalid exchange for resequence",
                "dropped it",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .resequence(r.header("None"))
                        .ignoreInvalidExchanges()
                        .to(DELIVER));
        leftOut(
                "onCompletion in parallel",
                "in parallel",
                (r, mapper) -> r.from("direct:in")
                        .onCompletion()
                        .parallelProcessing()
                        .to(DELIVER)
                        .end()
                        .to(mapper));
        leftOut("a saga that is completed by hand", "by hand", (r, mapper) -> {
            r.getContext().addService(new InMemorySagaService());
            r.from("direct:in").saga().completionMode(SagaCompletionMode.MANUAL).to(mapper);
        });
        savedUnlessItFails(
                "a mapper in a parallel onCompletion",
                (r, mapper) -> r.from("direct:in")
                        .onCompletion()
                        .parallelProcessing()
                        .to(mapper, DELIVER, SAVE)
                        .end()
                        .to(PASS));
        return tests;
    }
}
